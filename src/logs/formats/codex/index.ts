import type { Recording } from '#session/types.ts';
import type { Joining, LogReader, RowSink } from '../../reader.ts';
import { assemble, bestCopies, byStart } from '../common/families.ts';
import { isRow, row } from '../common/json.ts';
import { Lineage } from './lineage.ts';
import { isBareHeader, Rollout } from './rollout.ts';

const LINE_TYPES = new Set<unknown>([
  'session_meta',
  'turn_context',
  'response_item',
  'event_msg',
  'token_usage_record',
]);

function join(all: readonly Rollout[], joining?: Joining): Recording[] {
  const rollouts = bestCopies(all, (a, b) => b.entries.length - a.entries.length || b.lines - a.lines).sort(byStart);
  const lineage = new Lineage(rollouts, joining?.ties);
  return assemble('codex', rollouts, joining, ({ main, subagents }, assembly) => {
    const { builder, spawns } = assembly;
    if (main) lineage.feed(main, builder.main, assembly);
    for (const rollout of subagents) {
      const startedBy = spawns.claim([rollout.id], rollout.agentPath?.split('/').at(-1), rollout.startMs);
      lineage.feed(rollout, builder.thread({ role: 'subagent', startedBy }), assembly);
    }
  });
}

/** A file can be several rollouts joined end to end. */
function open(path: string, rollouts: Rollout[]): RowSink {
  let rollout = new Rollout(path);
  const inFile = [rollout];
  return {
    row(line) {
      if (rollout.endsBefore(row(line))) inFile.push((rollout = new Rollout(path)));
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
  recognises(value) {
    const line = row(value);
    return (LINE_TYPES.has(line.type) && isRow(line.payload)) || isBareHeader(line);
  },
  start() {
    const rollouts: Rollout[] = [];
    return { open: (path) => open(path, rollouts), finish: (joining) => join(rollouts.splice(0), joining) };
  },
};
