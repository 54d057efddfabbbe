import type { CallId, MessageId } from '#session/types.ts';
import { jsonLines } from './events.ts';

/** A row as it was written, with what it stands for in the session. */
export interface WrittenRow {
  readonly row: { readonly type: string; readonly [field: string]: unknown };
  /** The message that it adds to the history. */
  readonly message?: MessageId;
  /** The call that it takes up, asks about or decides. */
  readonly call?: CallId;
  /** It is a piece of a reply on its way. */
  readonly isStreamed?: boolean;
}

/** The rows of a dsh log: numbered, timed, grouped into steps and written out in batches. */
export class DshRows {
  readonly batches: string[] = [];
  readonly written: WrittenRow[] = [];
  /** The number of the next row. */
  seq = 0;
  timeMs: number;
  at = { turn: 0, step: 0 };
  /** The rows that make up the history. */
  surface: number[] = [];
  /** A step that has its reply ends when the next one begins, since its results are still to come. */
  step: 'none' | 'open' | 'replied' = 'none';
  #flushed = 0;

  constructor(header: WrittenRow['row'], timeMs: number) {
    this.timeMs = timeMs;
    this.written.push({ row: header });
    this.flush();
  }

  add(type: string, data: object, about: Omit<WrittenRow, 'row'> = {}, more: object = {}): number {
    this.written.push({ row: { type, seq: this.seq, time: this.timeMs, data, ...more }, ...about });
    return this.seq++;
  }

  /** A row that joins the history. */
  append(type: string, data: object, message: MessageId, sourceEventSeqs?: number[]): number {
    this.surface.push(this.seq);
    return this.add(type, data, { message }, { sourceEventSeqs, surfaceOp: 'append' });
  }

  chunk(chunk: object): void {
    this.add('assistant/chunk', { ...this.at, chunk }, { isStreamed: true });
  }

  /** One row that stands for `count` pieces of a stream. */
  pack(type: string, data: object, count: number): void {
    const row = { type, seq0: this.seq, time0: this.timeMs, data: { ...this.at, ...data } };
    this.written.push({ row, isStreamed: true });
    this.seq += count;
  }

  ensureStep(timeMs: number): void {
    if (this.step === 'open') return;
    this.endStep();
    this.flush();
    [this.step, this.timeMs, this.at] = ['open', timeMs, { ...this.at, step: this.at.step + 1 }];
    this.add('step/start', this.at);
  }

  endStep(): void {
    if (this.step !== 'none') this.add('step/end', this.at);
    this.step = 'none';
  }

  flush(): void {
    const rows = this.written.slice(this.#flushed).map(({ row }) => row);
    if (rows.length) this.batches.push(jsonLines(rows));
    this.#flushed = this.written.length;
  }
}
