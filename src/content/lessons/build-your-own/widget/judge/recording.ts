/** Makes a `Session` of what a program really sent, so that the stage and the map can show it. */
import { conversationOf } from '#logs/formats/messages/conversation.ts';
import type { Entry } from '#logs/formats/messages/entry.ts';
import { DiskInspector } from '#scenario/engine/disks.ts';
import type { Snapshot } from '#scenario/engine/simulation.ts';
import type { Disk, Run } from '#scenario/run.ts';
import { testRunner } from '#scenario/sandbox/run-tests.ts';
import { SessionBuilder } from '#session/builder.ts';
import { parseJson } from '#session/json.ts';
import { at } from '#session/lookup.ts';
import { textOf } from '#session/parts.ts';
import type { ThreadBuilder } from '#session/thread-builder.ts';
import { estimateTokens } from '#session/tokens.ts';
import type { CallId, Part } from '#session/types.ts';
import { isError } from './model.ts';
import { ofKind, type Exchange, type Trace } from './trace.ts';

const keyOf = ({ role, parts, results }: Entry): string =>
  JSON.stringify([role, parts.filter((part) => part.type !== 'text' || part.text), results]);
const sized = (parts: readonly Part[]) => ({ tokens: estimateTokens(parts) });

/** Follows a program's requests. Each may add to the one before, or drop any of it. */
class Follower {
  readonly denied = new Set<string>();
  readonly #thread: ThreadBuilder;
  #keys: string[] = [];
  #summary: string | undefined;

  constructor(thread: ThreadBuilder) {
    this.#thread = thread;
  }

  expectSummary(text: string): void {
    this.#summary = text;
  }

  /** `prompt` is given with the first request of a turn. */
  send({ body, response, tokens }: Exchange, prompt?: string): void {
    const thread = this.#thread;
    const { tools, entries: all } = conversationOf(body);
    const system = all[0]?.role === 'system' ? all[0].parts : [];
    const entries = all.slice(system.length ? 1 : 0);
    const keys = entries.map(keyOf);
    const kept = [...keys, undefined].findIndex((key, index) => key === undefined || key !== this.#keys[index]);
    const isPrompt = ({ role, parts }: Entry) => role === 'user' && !!prompt && textOf(parts).includes(prompt);
    const opening = entries.findLastIndex((entry, index) => index >= kept && isPrompt(entry));
    const startTurn = () => (thread.endTurn('completed'), thread.startTurn());

    thread.setHead('system', system, sized(system));
    thread.setHead('tools', tools, sized(tools));
    if (kept < this.#keys.length) thread.mark(this.#summary ? 'compaction' : 'rewind');
    thread.history.truncate(kept);
    for (const [index, entry] of entries.entries()) {
      if (index === opening) startTurn();
      if (index >= kept) this.#add(entry, index === opening);
    }
    if (prompt && opening < 0) startTurn();

    const reply = at(conversationOf([Object(response).choices[0].message]).entries, 0);
    const output = estimateTokens(reply.parts);
    const usage = { uncachedInput: tokens, output, isEstimate: true };
    thread.reply(reply.parts, { usage, messagesSent: all.length }, output);
    this.#keys = [...keys, keyOf(reply)];
    this.#summary = undefined;
  }

  #add({ role, parts, results: [result] }: Entry, isPrompt: boolean): void {
    const thread = this.#thread;
    if (result) {
      const outcome = this.denied.has(result.id) ? 'denied' : isError(textOf(result.parts)) ? 'error' : 'ok';
      thread.result(result.id, result.parts, outcome, sized(result.parts));
    } else if (isPrompt) thread.user(parts, sized(parts));
    else {
      const isSummary = this.#summary !== undefined && textOf(parts).includes(this.#summary);
      const kind = role === 'model' ? 'assistant' : role === 'user' ? role : 'injected';
      thread.append(isSummary ? 'summary' : kind, parts, sized(parts));
    }
  }
}

export async function runOf({ trial, turns, crash }: Trace): Promise<Run> {
  const builder = new SessionBuilder('scenario');
  const { main } = builder;
  const follower = new Follower(main);
  const start = new Map(Object.entries(trial.files));
  const snapshots: Snapshot[] = [];
  const touched: string[][] = [];

  for (const turn of turns) {
    let prompt: string | undefined = turn.prompt;
    let edit: { id: string; call: CallId | undefined } | undefined;
    for (const each of turn.happenings) {
      if (each.kind === 'request' && each.reply?.isSummary) {
        new Follower(builder.thread({ role: 'auxiliary', purpose: 'summary' })).send(each);
        follower.expectSummary(each.reply.text);
      } else if (each.kind === 'request' && each.reply) {
        follower.send(each, prompt);
        prompt = undefined;
        const { calls } = each.reply;
        touched.push(...calls.map((call) => [String(Object(parseJson(call.arguments)).file_path)]));
        edit = calls[0]?.name === 'edit' ? { id: calls[0].id, call: main.waitingCall(calls[0].id) } : undefined;
      } else if (each.kind === 'request') main.failedAttempt();
      else if (each.kind === 'confirm' && edit) {
        main.updateCall(edit.id, { approval: each.isAllowed ? 'allowed' : 'rejected' });
        if (!each.isAllowed) follower.denied.add(edit.id);
      } else if (each.kind === 'write' && touched.length) {
        const files = new Map(snapshots.at(-1)?.files ?? start).set(each.path, each.text);
        const after = edit?.call ?? touched.length - 1;
        // A program that writes after a no has run the call all the same.
        follower.denied.delete(edit?.id ?? '');
        if (snapshots.at(-1)?.after === after) snapshots.pop();
        snapshots.push({ after, files });
      }
    }
  }
  const last = turns.at(-1);
  main.endTurn(crash || !last || !ofKind(last, 'answer').length ? 'error' : 'completed');

  const inspector = new DiskInspector(start, testRunner());
  const disks: [Disk, ...Disk[]] = [await inspector.diskOf({ files: start })];
  for (const snapshot of snapshots) disks.push(await inspector.diskOf(snapshot));
  return { ...builder.finish(), choices: { policy: {}, answers: [] }, disks, touched, errorCodes: {}, captions: {} };
}
