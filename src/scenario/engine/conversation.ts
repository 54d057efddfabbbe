import type { ThreadBuilder } from '#session/thread-builder.ts';
import { estimateTokens, sentText } from '#session/tokens.ts';
import type { CallPart, MessageKind, Part, ToolDefinition } from '#session/types.ts';
import { PACE, type Clock } from './clock.ts';
import type { CallReport, SentMessage, Reply } from './participants.ts';
import type { Simulation } from './simulation.ts';

const textParts = (text: string): Part[] => [{ type: 'text', text }];

const messageOf = (kind: MessageKind, parts: readonly Part[]): SentMessage => ({
  kind,
  parts,
  text: sentText(parts),
  tokens: estimateTokens(parts),
});

/** One thread's history. It sizes, times and bills what passes through, and decides nothing. */
export class Conversation {
  readonly thread: ThreadBuilder;
  readonly #simulation: Simulation;
  readonly #clock: Clock;
  readonly #head = new Map<'system' | 'tools', SentMessage>();
  #history: SentMessage[] = [];

  constructor(simulation: Simulation, thread: ThreadBuilder, clock = simulation.clock) {
    this.#simulation = simulation;
    this.thread = thread;
    this.#clock = clock;
  }

  /** The next request. */
  get blocks(): SentMessage[] {
    return [this.#head.get('system') ?? [], this.#head.get('tools') ?? []].flat().concat(this.#history);
  }

  setSystem(text: string): void {
    this.#setHead('system', messageOf('system', textParts(text)));
  }

  setTools(definitions: readonly ToolDefinition[]): void {
    if (!definitions.length) return;
    const parts = definitions.map((definition): Part => ({ type: 'tool', definition }));
    this.#setHead('tools', messageOf('tools', parts));
  }

  /** Starts from a copy of what another conversation would send. */
  inherit(blocks: readonly SentMessage[]): void {
    this.thread.inheriting = true;
    for (const block of blocks) {
      if (block.kind === 'system' || block.kind === 'tools') this.#setHead(block.kind, block);
      else this.thread.append(block.kind, block.parts, this.#keep(block));
    }
    this.thread.inheriting = false;
  }

  user(text: string): void {
    const block = messageOf('user', textParts(text));
    this.thread.user(block.parts, this.#keep(block));
  }

  inject(text: string): void {
    const block = messageOf('injected', textParts(text));
    this.thread.append('injected', block.parts, this.#keep(block));
  }

  result(call: CallPart, { text, outcome, basis }: CallReport): void {
    const block = { ...messageOf('result', textParts(text)), basis };
    if (basis) this.thread.updateCall(call.id, { basis });
    this.thread.result(call.id, block.parts, outcome, this.#keep(block));
  }

  replaceWithSummary(text: string): void {
    const block = messageOf('summary', textParts(text));
    this.#history = [];
    const { history } = this.thread;
    history.replace(0, history.length, this.thread.record('summary', block.parts, this.#keep(block)));
    this.thread.mark('compaction');
  }

  /** Records a request with its reply, and gives the calls in it. */
  exchange({ thinking, text, calls = [] }: Reply): CallPart[] {
    const { cache, scenario, tools } = this.#simulation;
    const callParts = calls.map((call): CallPart => ({
      type: 'call',
      id: this.#simulation.nextCallId(),
      kind: tools.get(call.name)?.kind ?? 'other',
      ...call,
    }));
    const reply = messageOf('assistant', [
      ...(thinking ? [{ type: 'thinking', text: thinking } as const] : []),
      ...(text ? textParts(text) : []),
      ...callParts,
    ]);
    const startMs = this.#clock.advance(PACE.step);
    const { blocks } = this;
    const usage = { ...cache.send(blocks, startMs), output: reply.tokens };
    const exchange = {
      usage,
      model: scenario.model,
      contextWindow: scenario.contextWindow,
      messagesSent: blocks.filter(({ kind }) => kind !== 'tools').length,
      startMs,
      firstTokenMs: this.#clock.advance(PACE.firstToken(usage)),
      endMs: this.#clock.advance(PACE.output(reply.tokens)),
    };
    this.thread.reply(reply.parts, exchange, this.#keep(reply).tokens);
    return callParts;
  }

  failedAttempt(): void {
    const startMs = this.#clock.advance(PACE.step);
    this.thread.failedAttempt({
      model: this.#simulation.scenario.model,
      startMs,
      endMs: this.#clock.advance(PACE.failure),
    });
  }

  #setHead(kind: 'system' | 'tools', block: SentMessage): void {
    this.#head.set(kind, block);
    this.thread.setHead(kind, block.parts, { tokens: block.tokens, timeMs: this.#clock.now() });
  }

  #keep(block: SentMessage): { tokens: number; timeMs: number } {
    this.#history.push(block);
    return { tokens: block.tokens, timeMs: this.#clock.now() };
  }
}
