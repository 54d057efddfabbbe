import type { Exchange, Usage } from '#session/types.ts';
import { list, row, string, time, type Row } from '../common/json.ts';
import type { Losses } from '../common/losses.ts';
import { readUsage } from '../common/usage.ts';
import type { Entry } from './entries.ts';

export const dshUsage = (value: unknown, losses: Losses): Usage | undefined =>
  readUsage(value, losses, (usage) => ({
    input: usage.inputTokens,
    cacheRead: usage.cacheReadTokens,
    cacheWrite: usage.cacheWriteTokens,
    output: usage.outputTokens,
    isInclusive: false,
  }));

interface Attempt {
  usage?: unknown;
  finish?: unknown;
  endMs?: number;
}

/** Follows the stream of the current step, for its first-token time and for attempts that left no message. */
export class Steps {
  model: string | undefined;
  contextWindow: number | undefined;
  /** A request has gone out, or is about to, and has not been answered. */
  isWaiting = false;
  /** The first token has come and the stream is still running, so that further pieces tell nothing new. */
  isFlowing = false;

  readonly #entries: Entry[];
  readonly #losses: Losses;
  #step: Row = {};
  #startMs: number | undefined;
  #attemptStartMs: number | undefined;
  #firstTokenMs: number | undefined;
  #attempt: Attempt | undefined;

  constructor(entries: Entry[], losses: Losses) {
    this.#entries = entries;
    this.#losses = losses;
  }

  /** Whether a row's data names some step other than the current one. */
  isElsewhere({ turn, step }: Row): boolean {
    return (turn ?? this.#step.turn) !== this.#step.turn || (step ?? this.#step.step) !== this.#step.step;
  }

  start(data: Row, timeMs: number | undefined): void {
    this.end();
    this.#step = { turn: data.turn, step: data.step };
    this.#startMs = this.#attemptStartMs = timeMs;
    this.#firstTokenMs = undefined;
    this.isWaiting = true;
  }

  end(): void {
    this.closeAttempt();
    this.isWaiting = false;
  }

  /** dsh will try again, so the attempt before failed, even if it left no trace. */
  retry(timeMs: number | undefined): void {
    if (this.isWaiting) this.fail(timeMs);
  }

  retryStarted(timeMs: number | undefined): void {
    this.#attemptStartMs = timeMs;
    this.isWaiting = true;
  }

  chunk(chunk: Row, timeMs: number | undefined): void {
    if (this.#attempt?.finish !== undefined && chunk.type !== 'usage') this.closeAttempt();
    const attempt = (this.#attempt ??= {});
    attempt.endMs = timeMs;
    if (chunk.type === 'usage') attempt.usage = chunk.usage;
    else if (chunk.type === 'finish') {
      attempt.finish = row(chunk.reason).kind ?? 'error';
      this.isFlowing = false;
    } else if (chunk.text || chunk.argumentsDelta || chunk.name) this.#token(timeMs);
  }

  /** A run of pieces. `dt` holds the gaps between them. */
  packed(run: Row, startMs: number | undefined): void {
    this.#attempt ??= {};
    if (this.isFlowing) return;
    const first = string(run.name) ? 0 : list(run.texts ?? run.args).findIndex(Boolean);
    if (first < 0) return;
    const gaps = list(run.dt).slice(0, first);
    this.#token(startMs && gaps.reduce<number>((ms, gap) => ms + (time(gap) ?? 0), startMs));
  }

  /** From version 2, the pieces come inside the row that ends the attempt. */
  stream(records: unknown): void {
    for (const value of list(records)) {
      const record = row(value);
      if (record.type === 'chunk') this.chunk(row(record.chunk), time(record.time));
      else this.packed(record, time(record.time0));
    }
  }

  /** The step's message has come. Its time runs from the start of the step, as dsh counts it. */
  answer(usage: unknown, model: string | undefined, endMs: number | undefined): Exchange {
    const exchange = {
      usage: dshUsage(usage ?? this.#attempt?.usage, this.#losses),
      model: model ?? this.model,
      contextWindow: this.contextWindow,
      startMs: this.#startMs,
      firstTokenMs: this.#firstTokenMs,
      endMs,
    };
    this.#attempt = this.#startMs = this.#attemptStartMs = this.#firstTokenMs = undefined;
    this.isWaiting = this.isFlowing = false;
    return exchange;
  }

  fail(endMs: number | undefined): void {
    const usage = dshUsage(this.#attempt?.usage, this.#losses);
    const exchange = { usage, model: this.model, startMs: this.#attemptStartMs, endMs };
    this.#entries.push({ type: 'attempt', timeMs: endMs, exchange });
    this.#attempt = undefined;
    this.isWaiting = this.isFlowing = false;
  }

  /** Ends a stream that no message followed. If it finished well, the request was answered and its message is lost. */
  closeAttempt(): void {
    if (!this.#attempt) return;
    const { finish, endMs } = this.#attempt;
    if (finish !== 'stop' && finish !== 'tool-calls') return this.fail(endMs);
    const exchange = this.answer(undefined, undefined, endMs);
    this.#entries.push({ type: 'reply', timeMs: endMs, parts: [], place: { seq: -1 }, exchange });
  }

  /** The file has ended. A stream that was still running is a pending request, not a failed one. */
  close(): void {
    if ((this.#attempt?.finish ?? this.#attempt?.usage) !== undefined) this.closeAttempt();
  }

  #token(timeMs: number | undefined): void {
    this.#firstTokenMs ??= timeMs;
    this.isFlowing = true;
  }
}
