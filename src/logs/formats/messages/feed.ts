import { SessionBuilder } from '#session/builder.ts';
import { callPartsOf } from '#session/parts.ts';
import type { ThreadBuilder } from '#session/thread-builder.ts';
import type { Recording } from '#session/types.ts';
import { addExtras } from '../common/auxiliary.ts';
import type { Assembly } from '../common/families.ts';
import { addPrompt, hasInterruption, isAllInjected, isWakeUp } from '../common/injected.ts';
import { combined } from '../common/losses.ts';
import { Spawns } from '../common/spawns.ts';
import type { Entry } from './entry.ts';
import type { UniqueConversation } from './copies.ts';

function addResults(thread: ThreadBuilder, { results, hasErrorFlag }: Entry): void {
  for (const { id, parts, isError } of results) {
    thread.result(id, parts, hasErrorFlag ? (isError ? 'error' : 'ok') : 'returned');
  }
}

/** Returns whether the reply called a tool that the client has to run. */
function addReply(
  { builder, spawns }: Assembly,
  run: readonly Entry[],
  messagesSent: number,
  model: string | undefined,
): boolean {
  const parts = run.length === 1 && run[0] ? run[0].parts : run.flatMap((entry) => entry.parts);
  const thread = builder.main;
  const billing = run.findLast((entry) => entry.billing)?.billing;
  const exchange = { usage: billing?.usage, model: billing?.model ?? model, messagesSent };
  thread.reply(parts, exchange);
  if (!thread.inheriting) addExtras(builder, billing?.extras, exchange);
  const calls = callPartsOf(parts);
  for (const call of calls) spawns.expect(thread, call);
  for (const entry of run) addResults(thread, entry);
  return calls.some(({ id }) => thread.waitingCall(id) !== undefined);
}

/** Anything but a reply or a prompt. */
function addContext(thread: ThreadBuilder, entry: Entry): void {
  const { role, parts } = entry;
  addResults(thread, entry);
  if (!parts.length && role !== 'summary') return;
  const { history } = thread;
  if ((role === 'system' || role === 'tools') && !history.length && history.head(role) === undefined) {
    thread.setHead(role, parts);
  } else if (role === 'user') thread.append(isAllInjected(parts) ? 'injected' : 'user', parts);
  else thread.append(role === 'summary' ? role : 'injected', parts);
}

const isPrompt = ({ role, parts, results }: Entry): boolean =>
  role === 'user' && !results.length && (!parts.length || !isAllInjected(parts));

/** Each reply was one request, which carried everything before it. */
export function recordingOf({ conversation, inherited }: UniqueConversation): Recording {
  const { system, tools, entries, joinsRuns, model, continuesAnother, losses, paths } = conversation;
  const builder = new SessionBuilder('messages');
  const spawns = new Spawns();
  const thread = builder.main;
  thread.setHead('system', system);
  thread.setHead('tools', tools);
  let isAnswered = false;
  let runStart = 0;
  /** Where the entries since the last reply or prompt start. */
  let gapStart = 0;
  entries.forEach((entry, index) => {
    thread.inheriting = index < inherited;
    if (entry.role === 'model') {
      if (joinsRuns && entries[index + 1]?.role === 'model') return;
      isAnswered = !addReply({ builder, spawns }, entries.slice(runStart, index + 1), runStart, model);
      thread.pending = false;
      gapStart = index + 1;
    } else if (isPrompt(entry)) {
      const wasStopped = entries.slice(gapStart, index + 1).some(({ parts }) => hasInterruption(parts));
      thread.endTurn(wasStopped ? 'aborted' : isAnswered ? 'completed' : 'continued');
      gapStart = index + 1;
      thread.startTurn();
      addPrompt(thread, entry.parts);
    } else {
      if (isAnswered && entry.role === 'user' && isWakeUp(entry.parts)) {
        thread.endTurn('completed');
        thread.startTurn();
      }
      addContext(thread, entry);
    }
    if (entry.role === 'user') {
      isAnswered = false;
      thread.pending = true;
    }
    runStart = index + 1;
  });
  if (isAnswered) thread.endTurn('completed');
  if (continuesAnother) losses.add([{ code: 'history-elsewhere' }]);
  if (spawns.missing) losses.add([{ code: 'subagents-missing', count: spawns.missing }]);
  builder.notices = combined(losses.notices);
  const { session, content } = builder.finish();
  return { session, content: { ...content, paths: [...paths] } };
}
