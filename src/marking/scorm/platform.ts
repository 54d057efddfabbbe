/** One visit's talk with a learning platform, through its SCORM 1.2 API. */

export interface Api {
  LMSInitialize(nothing: ''): unknown;
  LMSGetValue(name: string): unknown;
  LMSSetValue(name: string, value: string): unknown;
  LMSCommit(nothing: ''): unknown;
  LMSFinish(nothing: ''): unknown;
}

export interface Value {
  readonly name: string;
  readonly text: string;
  /** Sent just before `text` is sent again. It differs, and does little harm should it stay. */
  readonly standIn: string;
  /** A platform need not take it. */
  readonly isOptional?: boolean;
}

/** Work counts only in `normal`. No platform answers a `missing` visit, and a later one has taken over from a `replaced` one. */
export type Mode = 'normal' | 'review' | 'browse' | 'missing' | 'replaced';

const STATUS = 'cmi.core.lesson_status';

const succeeded = (result: unknown) => String(result) === 'true';

function timeSpan(durationMs: number): string {
  const seconds = Math.round(durationMs / 1000);
  const parts = [Math.min(seconds / 3600, 9999), (seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(Math.floor(part)).padStart(2, '0')).join(':');
}

export class Platform {
  mode: Mode;
  /** As it was when the visit began. */
  readonly status: string;
  readonly #api: Api | undefined;
  readonly #values = new Map<string, Value>();
  #isRefusing = false;

  constructor(api: Api | undefined) {
    this.#api = api;
    // Moodle says "false" if the activity before this one never finished, so what counts is whether it then answers.
    const hasBegun = succeeded(api?.LMSInitialize(''));
    this.status = this.get(STATUS);
    const mode = this.get('cmi.core.lesson_mode');
    if (!hasBegun && !this.status) this.mode = 'missing';
    else if (mode === 'browse') this.mode = mode;
    else this.mode = mode === 'review' || this.get('cmi.core.credit') === 'no-credit' ? 'review' : 'normal';
    // Moodle completes a lesson that ends with no status, even a preview, and it then opens only for review.
    if (this.mode !== 'normal' && this.status === 'not attempted')
      api?.LMSSetValue(STATUS, this.mode === 'browse' ? 'browsed' : 'incomplete');
  }

  get(name: string): string {
    return String(this.#api?.LMSGetValue(name) ?? '');
  }

  /** Scores written in review or a preview reach Moodle's gradebook, so nothing is written there. */
  #write({ name, isOptional }: Omit<Value, 'text' | 'standIn'>, text: string): void {
    if (this.mode === 'normal' && !succeeded(this.#api?.LMSSetValue(name, text)) && !isOptional)
      this.#isRefusing = true;
  }

  set(values: readonly Value[]): void {
    for (const value of values) {
      if (this.#values.get(value.name)?.text !== value.text) this.#write(value, value.text);
      this.#values.set(value.name, value);
    }
  }

  /** False if the platform refused. True proves nothing: with no network, Moodle says so and saves nothing. */
  commit(): boolean {
    if (this.#isRefusing) return this.sendAgain();
    this.#isRefusing = !succeeded(this.#api?.LMSCommit(''));
    return !this.#isRefusing;
  }

  /** Moodle sends only what has changed since its last commit, even one that was lost. So every value changes twice. */
  sendAgain(): boolean {
    for (const value of this.#values.values()) this.#write(value, value.standIn);
    this.#api?.LMSCommit('');
    this.#isRefusing = false;
    for (const value of this.#values.values()) this.#write(value, value.text);
    if (!succeeded(this.#api?.LMSCommit(''))) this.#isRefusing = true;
    return !this.#isRefusing;
  }

  /**
   * The commits of a closing page can arrive in any order, so it cannot send everything again. The stand-in for
   * `suspend_data` reads the same as the real text and is sure to be sent, and the next visit restores all else from it.
   */
  finish(durationMs: number, isInDoubt: boolean): void {
    const data = this.#values.get('cmi.suspend_data');
    if (data && isInDoubt) this.#write(data, data.standIn);
    this.#write({ name: 'cmi.core.session_time' }, timeSpan(durationMs));
    if (this.mode !== 'missing') this.#api?.LMSFinish('');
  }
}
