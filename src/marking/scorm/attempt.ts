/** A student's attempt at a lesson on a platform: where it stood, and what each new piece of work does to it. */
import { createActor, type ActorOptions } from 'xstate';
import type { Work } from '#outline/work.ts';
import type { Paper } from '../paper.ts';
import { Platform, type Api, type Mode } from './platform.ts';
import { keptOf, plainId, savedAfter, valuesOf, workIn } from './report.ts';
import { isInDoubt, sendingMachine } from './sending.ts';
import { hasRoomForCode, markIn, readSuspendData, type Saved } from './suspend-data.ts';

const LOCATION = 'cmi.core.lesson_location';

export class Attempt {
  /** Tell it when the network comes and goes. It runs only where work counts. */
  readonly sending;
  work: Work;
  /** The workshop's code as it was last typed. The platform has the last version that fitted. */
  code: string | undefined;
  readonly #platform: Platform;
  readonly #paper: Pick<Paper, 'questions'>;
  #saved: Saved;
  /** The share of that which the platform has room for. */
  #kept: Saved;

  constructor(api: Api | undefined, paper: Pick<Paper, 'questions'>, clock?: ActorOptions<never>['clock']) {
    const platform = new Platform(api);
    const saved = readSuspendData(platform.get('cmi.suspend_data'));
    const marks = [saved.mark, markIn(platform.get('cmi.core.score.raw'))].filter((mark) => mark !== undefined);
    [this.#platform, this.#paper] = [platform, paper];
    this.#saved = this.#kept = { ...saved, mark: marks.length ? Math.max(...marks) : undefined };
    this.code = saved.code;
    this.work = workIn(this.#saved, paper);
    this.sending = createActor(sendingMachine(platform), clock && { clock });
    if (this.mode !== 'normal') return;
    // This sets the status, marks an edited lesson afresh, and makes good whatever the last visit lost.
    this.#report(savedAfter(this.#saved, paper, this.work));
    this.sending.start();
  }

  get mode(): Mode {
    return this.#platform.mode;
  }

  get student(): string {
    return this.#platform.get('cmi.core.student_id');
  }

  /** The one that the platform has been given. */
  get mark(): number | undefined {
    return this.#saved.mark;
  }

  get isCodeSaved(): boolean {
    return this.code === this.#kept.code;
  }

  /** Some of the work will be missing on the next visit. */
  get isFull(): boolean {
    return this.#kept !== this.#saved;
  }

  #report(saved: Saved): void {
    this.#saved = saved;
    this.#kept = keptOf(saved, this.#kept, this.#paper);
    this.#platform.set(valuesOf(saved, this.#kept, this.#paper, this.#platform.status));
  }

  saveWork(work: Work): void {
    const isAnswer = work.answers !== this.work.answers || work.isDone !== this.work.isDone;
    this.work = work;
    if (this.mode !== 'normal') return;
    this.#report(savedAfter(this.#saved, this.#paper, work));
    this.sending.send({ type: isAnswer ? 'answer' : 'change' });
  }

  saveCode(code: string): void {
    this.code = code;
    if (this.mode !== 'normal' || !hasRoomForCode(this.#saved, code)) return;
    this.#report({ ...this.#saved, code });
    this.sending.send({ type: 'change' });
  }

  /** Which of these parts the student had reached. */
  stoppedAt(parts: readonly string[]): string | undefined {
    return parts.find((id) => plainId(id) === this.#platform.get(LOCATION));
  }

  reach(part: string | undefined): void {
    this.#platform.set([{ name: LOCATION, text: part ? plainId(part) : '', standIn: part ? '' : '-' }]);
  }

  /** Writes nothing from now on. */
  giveWay(): void {
    this.#platform.mode = 'replaced';
  }

  leave(durationMs: number): void {
    this.#platform.finish(durationMs, isInDoubt(this.sending.getSnapshot()));
    this.sending.stop();
  }
}
