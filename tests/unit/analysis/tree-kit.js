// Builds the small sessions that the tests of the tree, its statistics and replay work through.
import { SessionBuilder } from '../../../src/session/builder.ts';

const KINDS = {
  read: 'read',
  grep: 'search',
  edit: 'edit',
  write: 'edit',
  patch: 'edit',
  bash: 'command',
  run: 'code',
};

export const says = (text) => ({ type: 'text', text });
export const thinks = (text) => ({ type: 'thinking', text });
export const calls = (id, name, input = {}) => ({
  type: 'call',
  id,
  name,
  kind: KINDS[name] ?? 'other',
  arguments: input,
});

export function recorded(write) {
  const builder = new SessionBuilder('dsh');
  write(builder.main, builder);
  return builder.finish();
}

/** One reply, and the same outcome for each of its calls. */
export function step(thread, parts, outcome = 'ok', output = 'done') {
  thread.reply(parts);
  for (const { type, id } of parts) if (type === 'call') thread.result(id, [says(output)], outcome);
}

export function finish(thread, answer = 'Done.') {
  thread.reply([says(answer)]);
  thread.endTurn('completed');
}
