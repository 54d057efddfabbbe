import { textOf } from '#session/parts.ts';
import { partText } from '#session/tokens.ts';
import type { Exchange, Part, TurnEnd } from '#session/types.ts';
import { partsOf } from '../common/content.ts';
import type { Entry } from '../common/entries.ts';
import { list, row, string, time, type Row } from '../common/json.ts';
import { usageOf } from './tokens.ts';
import { attachmentPart, modelName, replyParts, type Tool, type Transcript } from './transcript.ts';

/** What OpenCode sends in place of a result that it has pruned. */
const CLEARED = partsOf('[Old tool result content cleared]');
const ENDS = new Map<unknown, TurnEnd>([
  ['MessageAbortedError', 'aborted'],
  ['MessageOutputLengthError', 'max-tokens'],
]);

const toolsIn = (parts: readonly Row[]): Tool[] =>
  parts
    .filter(({ type }) => type === 'tool')
    .map((part) => {
      const state = row(part.state);
      const { start, end } = row(state.time);
      const result = [...partsOf(state.output ?? state.error), ...list(state.attachments).map(row).map(attachmentPart)];
      const id = string(part.callID ?? part.id) ?? '';
      return { id, state, result, error: string(state.error) ?? '', startMs: time(start), endMs: time(end) };
    });

/** Old releases put all the requests of a turn in one message. Each ends with a `step-finish`. */
function stepsIn(parts: readonly Row[]): Row[][] {
  const steps: Row[][] = [[]];
  for (const part of parts) {
    if (part.type === 'step-start' && steps.at(-1)?.some(({ type }) => type === 'step-finish')) steps.push([]);
    steps.at(-1)?.push(part);
  }
  return steps;
}

/** An attached text file is sent as a synthetic text part beside its `file` part. */
function typedParts(part: Row): Part[] {
  if (part.type === 'subtask') return partsOf(part.prompt);
  if (part.type === 'text') return part.synthetic || part.ignored ? [] : partsOf(part.text);
  const isMedia = part.type === 'file' && !/^text\/|directory$/.test(string(part.mime) ?? '');
  return isMedia ? [attachmentPart(part)] : [];
}

/** Reads messages of the shape `{ info, parts }`. */
export class FirstVersion {
  readonly #transcript: Transcript;
  readonly #release: string | undefined;
  /** The part that asked for the compaction under way, until the conversation goes on. */
  #compaction: Row | undefined;
  #prompt = '';
  /** Results that were pruned later than the messages read so far, with when. */
  #prunes: { readonly result: Entry; readonly timeMs: number }[] = [];
  #nextPruneMs = Infinity;

  constructor(transcript: Transcript, release: string | undefined) {
    this.#transcript = transcript;
    this.#release = release;
  }

  add(info: Row, parts: readonly Row[]): void {
    this.#prune();
    if (info.role === 'user') this.#user(parts);
    else if (info.role === 'assistant') this.#assistant(info, parts);
  }

  #prune(): void {
    const now = this.#transcript.timeMs ?? 0;
    if (now < this.#nextPruneMs) return;
    for (const prune of this.#prunes)
      if (prune.timeMs <= now) this.#transcript.add({ type: 'prune', parts: CLEARED, ...prune });
    this.#prunes = this.#prunes.filter(({ timeMs }) => timeMs > now);
    this.#nextPruneMs = this.#prunes.reduce((first, { timeMs }) => Math.min(first, timeMs), Infinity);
  }

  #user(all: readonly Row[]): void {
    const transcript = this.#transcript;
    const asked = all.find(({ type }) => type === 'compaction');
    if (asked) return void (this.#compaction = asked);
    const typed = all.flatMap(typedParts);
    const added = all.flatMap((part) => (part.type === 'text' && part.synthetic && !part.ignored ? partsOf(part) : []));
    // A prompt that overflowed the window is written again after the summary.
    const isRepeat = Boolean(this.#compaction?.overflow) && textOf(typed) === this.#prompt;
    if (typed.length && !isRepeat) {
      transcript.add({ type: 'prompt', parts: typed });
      this.#prompt = textOf(typed);
    }
    const parts = isRepeat ? [...typed, ...added] : added;
    if (parts.length) transcript.add({ type: 'injected', parts, wakes: !typed.length && !this.#compaction?.auto });
    this.#compaction = undefined;
  }

  #assistant(info: Row, parts: readonly Row[]): void {
    const transcript = this.#transcript;
    const { created, completed } = row(info.time);
    const provider = string(info.providerID);
    const model = modelName(provider, info.modelID);
    const { name: error } = row(info.error);
    const failure = info.error ? (ENDS.get(error) ?? 'error') : undefined;
    const steps = stepsIn(parts);
    const from = transcript.entries.length;
    let startMs = time(created);
    transcript.provider ??= provider;

    for (const step of steps) {
      const tokens =
        step.find(({ type }) => type === 'step-finish')?.tokens ?? (steps.length > 1 ? undefined : info.tokens);
      const usage = usageOf(tokens, { release: this.#release, provider, model }, transcript.losses);
      const tools = toolsIn(step);
      if (!usage && step.length && tools.length === step.length) return this.#ranByPerson(step, tools);
      // The message is completed only when its tools have returned.
      const times = [...step.map((part) => time(row(part.time).end)), ...tools.map((tool) => tool.startMs)];
      const spokeMs = times.reduce((last, ms = 0) => Math.max(last ?? 0, ms), 0) || undefined;
      const endMs = tools.length || step !== steps.at(-1) ? spokeMs : (time(completed) ?? spokeMs);
      const exchange: Exchange = { usage, model, startMs, endMs };
      if (info.summary === true) return this.#summary(replyParts(step), exchange, !failure && completed !== undefined);
      for (const { type } of step) if (type === 'retry') transcript.add({ type: 'attempt', exchange: { model } });
      transcript.request(replyParts(step), exchange, failure);
      for (const tool of tools) this.#tool(tool);
      startMs = tools.reduce((last, tool) => Math.max(last ?? 0, tool.endMs ?? 0), endMs) || undefined;
    }
    // OpenCode sends a reply that failed no more, unless the person stopped it.
    if (failure && failure !== 'aborted') transcript.add({ type: 'withdrawn', from });
    const end = failure ?? (info.finish === 'length' ? 'max-tokens' : undefined);
    // After an overflow it compacts and goes on.
    if (end && error !== 'ContextOverflowError') transcript.add({ type: 'end', end, timeMs: time(completed) });
  }

  #tool(tool: Tool): void {
    const result = this.#transcript.tool(tool);
    const timeMs = time(row(tool.state.time).compacted);
    if (!result || !timeMs) return;
    this.#prunes.push({ result, timeMs });
    this.#nextPruneMs = Math.min(this.#nextPruneMs, timeMs);
  }

  /** A `!` command, or a slash command's subagent, is written as a reply although no model was asked. */
  #ranByPerson(step: readonly Row[], tools: readonly Tool[]): void {
    for (const tool of tools) this.#transcript.spawn(tool);
    const calls = replyParts(step).flatMap((call) => partsOf(partText(call)));
    this.#transcript.add({ type: 'injected', parts: [...calls, ...tools.flatMap(({ result }) => result)] });
  }

  #summary(reply: readonly Part[], exchange: Exchange, isDone: boolean): void {
    const transcript = this.#transcript;
    if (isDone || exchange.usage) transcript.add({ type: 'auxiliary', purpose: 'summary', exchange, reply });
    if (isDone) transcript.compaction(partsOf(textOf(reply)), this.#compaction?.tail_start_id);
  }
}
