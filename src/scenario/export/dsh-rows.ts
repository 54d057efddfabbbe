import { jsonLines } from './events.ts';

/** The rows of a dsh log: numbered, timed, grouped into steps and written out in batches. */
export class DshRows {
  readonly batches: string[] = [];
  /** The number of the next row. */
  seq = 0;
  timeMs: number;
  at = { turn: 0, step: 0 };
  /** The rows that make up the history. */
  surface: number[] = [];
  /** A step that has its reply ends when the next one begins, since its results are still to come. */
  step: 'none' | 'open' | 'replied' = 'none';
  #unwritten: object[];

  constructor(header: object, timeMs: number) {
    this.timeMs = timeMs;
    this.#unwritten = [header];
    this.flush();
  }

  add(type: string, data: object, more: object = {}): number {
    this.#unwritten.push({ type, seq: this.seq, time: this.timeMs, data, ...more });
    return this.seq++;
  }

  /** A row that joins the history. */
  append(type: string, data: object, sourceEventSeqs?: number[]): number {
    this.surface.push(this.seq);
    return this.add(type, data, { sourceEventSeqs, surfaceOp: 'append' });
  }

  chunk(chunk: object): void {
    this.add('assistant/chunk', { ...this.at, chunk });
  }

  /** One row that stands for `count` pieces of a stream. */
  pack(type: string, data: object, count: number): void {
    this.#unwritten.push({ type, seq0: this.seq, time0: this.timeMs, data: { ...this.at, ...data } });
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
    if (this.#unwritten.length) this.batches.push(jsonLines(this.#unwritten));
    this.#unwritten = [];
  }
}
