/** Shares jobs among threads, and starts one only when there is work to pay for it. */
import type { Job, JobResult, OnRead, ReadJob } from './job.ts';
import { workOf, type ListedFile } from './parts.ts';

export interface Threads<File, Row> {
  /** How many there may be, with the one that shares out the work. */
  readonly cores: number;
  /** Started threads take less memory than this one, so they do all the reading of a large folder. */
  readonly areLeaner?: boolean;
  start(): ReadJob<File, Row>;
}

/** Starting a thread takes about as long as reading this much. */
const BYTES_PER_THREAD = 16_000_000;
/** With this much to read, the time that one more thread takes to start is not felt. */
const LARGE_FOLDER_BYTES = 100_000_000;
/** A thread is given this much ahead, so that it never waits for a job or for its first file. */
const AHEAD_BYTES = 6_000_000;
/** A group's text is all in memory while it is read, so large ones take turns. */
const MOST_BYTES_AT_ONCE = 600_000_000;

interface Lane<File, Row> {
  readonly read: ReadJob<File, Row>;
  bytes: number;
}

interface Waiting<File, Row> {
  readonly bytes: number;
  readonly start: (read: ReadJob<File, Row>) => Promise<unknown>;
}

export class Crew<File extends ListedFile, Row> {
  readonly #threads: Threads<File, Row>;
  readonly #lanes: Lane<File, Row>[];
  readonly #waiting: Waiting<File, Row>[] = [];
  #waitingBytes = 0;
  #busyBytes = 0;
  #readsHere = true;
  #isPaused = false;

  /** `here` reads on this thread. */
  constructor(here: ReadJob<File, Row>, threads: Threads<File, Row>) {
    this.#threads = threads;
    this.#lanes = [{ read: here, bytes: 0 }];
  }

  read(job: Job<File>, onRead: OnRead): Promise<JobResult<Row>> {
    return new Promise((resolve, reject) => {
      const bytes = workOf(job.parts);
      this.#waiting.push({ bytes, start: (read) => read(job, onRead).then(resolve, reject) });
      this.#waitingBytes += bytes;
      this.#share();
    });
  }

  /** No more jobs start. */
  pause(): void {
    this.#isPaused = true;
  }

  resume(): void {
    this.#isPaused = false;
    this.#share();
  }

  #share(): void {
    if (this.#isPaused) return;
    const lanes = this.#lanes;
    if (this.#readsHere && this.#threads.areLeaner && this.#waitingBytes >= LARGE_FOLDER_BYTES) {
      this.#readsHere = false;
      lanes[0] = { read: this.#threads.start(), bytes: 0 };
    }
    for (let next; (next = this.#waiting[0]);) {
      const { bytes, start } = next;
      if (this.#busyBytes && this.#busyBytes + bytes > MOST_BYTES_AT_ONCE) return;
      const lane = lanes.reduce((least, other) => (other.bytes < least.bytes ? other : least));
      if (lane.bytes >= AHEAD_BYTES) {
        if (lanes.length >= this.#threads.cores || this.#waitingBytes < BYTES_PER_THREAD * lanes.length) return;
        lanes.push({ read: this.#threads.start(), bytes: 0 });
        continue;
      }
      this.#waiting.shift();
      this.#waitingBytes -= bytes;
      this.#busyBytes += bytes;
      lane.bytes += bytes;
      void start(lane.read).then(() => {
        this.#busyBytes -= bytes;
        lane.bytes -= bytes;
        this.#share();
      });
    }
  }
}
