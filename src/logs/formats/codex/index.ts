import type { ThreadBuilder } from '../../../session/thread-builder.ts';
import type { Recording } from '../../../session/types.ts';
import type { LogReader, RowSink } from '../../reader.ts';
import { assemble, bestCopies, byStart, familiesOf, type Assembly } from '../common/families.ts';
import { isRow, row } from '../common/json.ts';
import type { Entry } from './entries.ts';
import { Player } from './play.ts';
import { keysOf, replayed } from './replay.ts';
import { isBareHeader, Rollout } from './rollout.ts';

const LINE_TYPES = new Set<unknown>([
  'session_meta',
  'turn_context',
  'response_item',
  'event_msg',
  'token_usage_record',
]);

const before = (entries: readonly Entry[], until: number): number =>
  entries.findLastIndex(({ ordinal = Infinity }) => ordinal < until) + 1;

/** Works out which part of each rollout another one has counted, and feeds them to threads. */
class Lineage {
  readonly #byId: Map<string | undefined, Rollout>;
  /** Everything in the main rollouts so far. Kept only if some rollout of the drop may repeat another. */
  readonly #counted: Set<string | undefined> | undefined;
  readonly #keys = new Map<Rollout, Set<string | undefined>>();

  constructor(rollouts: readonly Rollout[]) {
    this.#byId = new Map(rollouts.flatMap((rollout) => (rollout.id ? [[rollout.id, rollout]] : [])));
    this.#counted = rollouts.some((rollout) => !rollout.isSubagent && mayRepeat(rollout)) ? new Set() : undefined;
  }

  play(rollout: Rollout, thread: ThreadBuilder, assembly: Assembly): void {
    const { entries, instructions, parentId, startMs } = rollout;
    const { earlier, isWhole } = this.#earlier(rollout);
    const inherited = this.#inherited(rollout);
    const { notices } = assembly.builder;
    if (!isWhole) notices.push({ code: 'history-elsewhere' });
    const isAlone = parentId !== undefined && !this.#byId.has(parentId);
    if (isAlone && !rollout.isSubagent && !rollout.base && !inherited) notices.push({ code: 'fork-alone' });

    const player = new Player(thread, assembly, isWhole);
    thread.setHead('system', instructions, { timeMs: startMs });
    for (const history of earlier) player.play(history, Infinity);
    player.play(entries, inherited);
  }

  /** The entries of other rollouts that this one continues, oldest first. */
  #earlier(rollout: Rollout): { earlier: Entry[][]; isWhole: boolean } {
    const earlier: Entry[][] = [];
    const visited = new Set([rollout]);
    for (let { base } = rollout; base;) {
      const parent = this.#byId.get(base.id);
      if (!parent || visited.has(parent)) return { earlier: earlier.reverse(), isWhole: false };
      visited.add(parent);
      earlier.push(parent.entries.slice(0, before(parent.entries, base.until)));
      base = parent.base;
    }
    return { earlier: earlier.reverse(), isWhole: true };
  }

  #inherited(rollout: Rollout): number {
    const { entries, ownFrom, isSubagent } = rollout;
    if (ownFrom !== undefined) return before(entries, ownFrom);
    // Two subagents with one task can log the same usage, so each is compared with its parent only.
    const counted = isSubagent ? this.#keysOf(this.#byId.get(rollout.parentId)) : this.#counted;
    const inherited = counted && mayRepeat(rollout) ? replayed(entries, counted) : 0;
    if (!isSubagent && counted) for (const key of keysOf(entries)) counted.add(key);
    return inherited;
  }

  #keysOf(rollout: Rollout | undefined): Set<string | undefined> | undefined {
    if (rollout && !this.#keys.has(rollout)) this.#keys.set(rollout, new Set(keysOf(rollout.entries)));
    return rollout && this.#keys.get(rollout);
  }
}

const mayRepeat = ({ id, parentId, base }: Rollout): boolean => !base && (id === undefined || parentId !== undefined);

function join(all: readonly Rollout[]): Recording[] {
  const rollouts = bestCopies(all, (a, b) => b.entries.length - a.entries.length || b.lines - a.lines).sort(byStart);
  const lineage = new Lineage(rollouts);
  return assemble('codex', familiesOf(rollouts), ({ main, subagents }, assembly) => {
    const { builder, spawns } = assembly;
    const first = main ?? subagents[0];
    builder.title = first?.title;
    builder.provider = first?.provider;
    Object.assign(builder.permission, first?.permission);
    if (main) lineage.play(main, builder.main, assembly);
    for (const rollout of subagents) {
      const startedBy = spawns.claim([rollout.id], rollout.agentPath?.split('/').at(-1), rollout.startMs);
      lineage.play(rollout, builder.thread({ role: 'subagent', startedBy }), assembly);
    }
  });
}

/** A file can be several rollouts joined end to end. */
function open(rollouts: Rollout[]): RowSink {
  let rollout = new Rollout();
  const inFile = [rollout];
  return {
    row(line) {
      if (rollout.endsBefore(row(line))) inFile.push((rollout = new Rollout()));
      rollout.row(line);
    },
    close(notices) {
      for (const each of inFile) {
        each.close(notices);
        rollouts.push(each);
      }
    },
  };
}

export const codex: LogReader = {
  format: 'codex',
  recognises(value) {
    const line = row(value);
    return (LINE_TYPES.has(line.type) && isRow(line.payload)) || isBareHeader(line);
  },
  start() {
    const rollouts: Rollout[] = [];
    return { open: () => open(rollouts), finish: () => join(rollouts.splice(0)) };
  },
};
