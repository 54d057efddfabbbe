import type { ThreadBuilder } from '#session/thread-builder.ts';
import type { Ties } from '../../reader.ts';
import type { Assembly } from '../common/families.ts';
import { handoverIn, keysOf, lastTaskIn, copiedCount } from './copies.ts';
import type { Entry } from './entries.ts';
import { Feeder, type IsCopy } from './feed.ts';
import type { Rollout } from './rollout.ts';

const before = (entries: readonly Entry[], until: number): number =>
  entries.findLastIndex(({ ordinal = Infinity }) => ordinal < until) + 1;

const upTo =
  (length: number): IsCopy =>
  (_, index) =>
    index < length;

const mayRepeat = ({ id, parentId, base }: Rollout): boolean => !base && (id === undefined || parentId !== undefined);

/** Works out which part of each rollout another one has counted, and feeds them to threads. */
export class Lineage {
  readonly #byId: Map<string | undefined, Rollout>;
  /** The main rollouts so far, and what subagents copied. Kept only if some rollout of the drop may repeat another. */
  readonly #counted: Set<string> | undefined;
  readonly #keys = new Map<Rollout, Set<string>>();
  readonly #ties: Ties | undefined;

  constructor(rollouts: readonly Rollout[], ties?: Ties) {
    this.#ties = ties;
    for (const { base } of rollouts) ties?.share(base?.id);
    this.#byId = new Map(rollouts.flatMap((rollout) => (rollout.id ? [[rollout.id, rollout]] : [])));
    this.#counted = ties || rollouts.some(mayRepeat) ? new Set() : undefined;
  }

  feed(rollout: Rollout, thread: ThreadBuilder, assembly: Assembly): void {
    const { entries, instructions, parentId, startMs } = rollout;
    const { earlier, isWhole } = this.#earlier(rollout);
    const isCopy = this.#copied(rollout);
    const { notices } = assembly.builder;
    if (!isWhole) notices.push({ code: 'history-elsewhere' });
    const isAlone = parentId !== undefined && !this.#byId.has(parentId);
    const hasCopy = rollout.isSubagent ? rollout.hasCopy && rollout.ownFrom === undefined : !rollout.base;
    if (isAlone && hasCopy && !(entries[0] && isCopy(entries[0], 0))) notices.push({ code: 'fork-alone' });

    const feeder = new Feeder(thread, assembly, isWhole);
    thread.setHead('system', instructions, { timeMs: startMs });
    for (const history of earlier) feeder.feed(history, () => true);
    feeder.feed(entries, isCopy);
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

  /** Which entries are not the rollout's to count. Each rollout is asked about once, and before those that copy it. */
  #copied(rollout: Rollout): IsCopy {
    const { entries, ownFrom, isSubagent } = rollout;
    if (ownFrom !== undefined) return upTo(before(entries, ownFrom));
    const counted = this.#counted;
    const sources = isSubagent ? this.#ancestorsOf(rollout).map((ancestor) => this.#keysOf(ancestor)) : [];
    const handover = isSubagent ? handoverIn(entries) : undefined;
    const mayCopyAny = counted !== undefined && (!isSubagent || rollout.hasCopy || Boolean(handover));
    if (mayCopyAny) sources.push(counted);
    const isKnown = (key: string) => {
      const isHere = sources.some((keys) => keys.has(key));
      if (!isHere && mayCopyAny) this.#ties?.seek(key);
      return isHere;
    };
    const length = sources.length && mayRepeat(rollout) ? copiedCount(entries, isKnown) : 0;

    // Two subagents with one task can log the same usage, so only the part that they copied is compared between them.
    const copyLength = handover ?? (isSubagent && rollout.hasCopy ? lastTaskIn(entries) : 0);
    for (const key of counted ? keysOf(isSubagent ? entries.slice(0, copyLength) : entries).flat() : []) {
      counted?.add(key);
      this.#ties?.offer(key);
    }
    // A copy can lack the usage of a reply. Without the parent to match it to, such a reply is known by its place.
    const unmeteredUntil = handover ?? (this.#byId.has(rollout.parentId) ? 0 : copyLength);
    return (entry, index) => index < length || (index < unmeteredUntil && entry.type === 'reply' && !entry.key);
  }

  #ancestorsOf(rollout: Rollout): Rollout[] {
    const line = new Set([rollout]);
    for (const { parentId } of line) {
      const parent = this.#byId.get(parentId);
      if (parent) line.add(parent);
    }
    return [...line].slice(1);
  }

  #keysOf(rollout: Rollout): ReadonlySet<string> {
    const keys = this.#keys.get(rollout) ?? new Set(keysOf(rollout.entries).flat());
    this.#keys.set(rollout, keys);
    return keys;
  }
}
