import { textOf } from '#session/parts.ts';
import { partText } from '#session/tokens.ts';
import type { Exchange, Part, TurnEnd } from '#session/types.ts';
import { partsOf } from '../common/content.ts';
import { list, row, string, time, type Row } from '../common/json.ts';
import { usageOf } from './tokens.ts';
import { attachmentPart, modelName, replyParts, type Tool, type Export } from './export.ts';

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
      const [id, name] = [string(part.callID ?? part.id) ?? '', string(part.tool) ?? ''];
      return { id, name, state, result, error: string(state.error) ?? '', startMs: time(start), endMs: time(end) };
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
  readonly #log: Export;
  readonly #release: string | undefined;
  /** The part that asked for the compaction under way, until the conversation goes on. */
  #compaction: Row | undefined;
  #prompt = '';
  /** Results that were pruned later than the messages read so far, with when. */
  #prunes: { readonly name: string; readonly timeMs: number }[] = [];
  #nextPruneMs = Infinity;

  constructor(log: Export, release: string | undefined) {
    this.#log = log;
    this.#release = release;
  }

  add(info: Row, parts: readonly Row[]): void {
    this.#prune();
    if (info.role === 'user') this.#user(parts);
    else if (info.role === 'assistant') this.#assistant(info, parts);
  }

  #prune(): void {
    const now = this.#log.lastMs ?? 0;
    if (now < this.#nextPruneMs) return;
    const due = this.#prunes.filter(({ timeMs }) => timeMs <= now);
    this.#log.add({ type: 'edit', changes: new Map(due.map(({ name }) => [name, CLEARED])), mark: 'prune' });
    this.#prunes = this.#prunes.filter(({ timeMs }) => timeMs > now);
    this.#nextPruneMs = this.#prunes.reduce((first, { timeMs }) => Math.min(first, timeMs), Infinity);
  }

  #user(all: readonly Row[]): void {
    const log = this.#log;
    const asked = all.find(({ type }) => type === 'compaction');
    if (asked) return void (this.#compaction = asked);
    const typed = all.flatMap(typedParts);
    const added = all.flatMap((part) => (part.type === 'text' && part.synthetic && !part.ignored ? partsOf(part) : []));
    // A prompt that overflowed the window is written again after the summary.
    const isRepeat = Boolean(this.#compaction?.overflow) && textOf(typed) === this.#prompt;
    if (typed.length && !isRepeat) {
      log.add({ type: 'prompt', parts: typed });
      this.#prompt = textOf(typed);
    }
    const parts = isRepeat ? [...typed, ...added] : added;
    log.add({ type: typed.length || this.#compaction?.auto ? 'injected' : 'wake-up', parts });
    this.#compaction = undefined;
  }

  #assistant(info: Row, parts: readonly Row[]): void {
    const log = this.#log;
    const { created, completed } = row(info.time);
    const provider = string(info.providerID);
    const model = modelName(provider, info.modelID);
    const { name: error } = row(info.error);
    const failure = info.error ? (ENDS.get(error) ?? 'error') : undefined;
    // After an overflow it compacts and goes on.
    const ending = error === 'ContextOverflowError' ? undefined : failure;
    const steps = stepsIn(parts);
    const names: string[] = [];
    let startMs = time(created);

    for (const step of steps) {
      const tokens =
        step.find(({ type }) => type === 'step-finish')?.tokens ?? (steps.length > 1 ? undefined : info.tokens);
      const usage = usageOf(tokens, { release: this.#release, provider, model }, log.losses);
      const tools = toolsIn(step);
      if (!usage && step.length && tools.length === step.length) return this.#ranByPerson(step, tools);
      // The message is completed only when its tools have returned.
      const times = [...step.map((part) => time(row(part.time).end)), ...tools.map((tool) => tool.startMs)];
      const spokeMs = times.reduce((last, ms = 0) => Math.max(last ?? 0, ms), 0) || undefined;
      const endMs = tools.length || step !== steps.at(-1) ? spokeMs : (time(completed) ?? spokeMs);
      const exchange: Exchange = { usage, model, startMs, endMs };
      if (info.summary === true) return this.#summary(replyParts(step), exchange, !failure && completed !== undefined);
      for (const { type } of step) if (type === 'retry') log.add({ type: 'failure', exchange: { model } });
      const isCutOff = info.finish === 'length' && !tools.length;
      names.push(log.request(replyParts(step), exchange, failure !== undefined, isCutOff ? 'max-tokens' : ending));
      for (const tool of tools) names.push(this.#tool(tool));
      startMs = tools.reduce((last, tool) => Math.max(last ?? 0, tool.endMs ?? 0), endMs) || undefined;
    }
    // OpenCode sends a reply that failed no more, unless the person stopped it.
    if (failure && failure !== 'aborted')
      log.add({ type: 'edit', changes: new Map(names.map((name) => [name, undefined])) });
  }

  #tool(tool: Tool): string {
    const name = this.#log.tool(tool);
    const timeMs = time(row(tool.state.time).compacted);
    if (timeMs) {
      this.#prunes.push({ name, timeMs });
      this.#nextPruneMs = Math.min(this.#nextPruneMs, timeMs);
    }
    return name;
  }

  /** A `!` command, or a slash command's subagent, is written as a reply although no model was asked. */
  #ranByPerson(step: readonly Row[], tools: readonly Tool[]): void {
    for (const tool of tools) this.#log.start(tool);
    const calls = replyParts(step).flatMap((call) => partsOf(partText(call)));
    this.#log.add({ type: 'injected', parts: [...calls, ...tools.flatMap(({ result }) => result)] });
  }

  #summary(reply: readonly Part[], exchange: Exchange, isDone: boolean): void {
    const log = this.#log;
    if (isDone || exchange.usage) log.add({ type: 'auxiliary', purpose: 'summary', exchange, reply });
    if (isDone) log.compaction(partsOf(textOf(reply)), this.#compaction?.tail_start_id);
  }
}
