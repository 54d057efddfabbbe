import type { Notice } from './notices.ts';
import { sizeUnsent } from './sizes.ts';
import { ThreadBuilder, type Store, type ThreadOrigin } from './thread-builder.ts';
import { Estimator } from './tokens.ts';
import type { PermissionState, Recording, Session } from './types.ts';
import { endOfUnfinishedTurn } from './unfinished-turn.ts';
import { fillOmittedZeros } from './usage.ts';

/** The only way to make a `Session`: every log reader and the harness feed one. */
export class SessionBuilder {
  readonly main: ThreadBuilder;
  permission: PermissionState = {};
  notices: Notice[] = [];
  title: string | undefined;
  project: string | undefined;
  provider: string | undefined;
  startMs: number | undefined;

  readonly #format: Session['format'];
  readonly #store: Store = { messages: [], parts: [], calls: [], turns: [], estimator: new Estimator() };
  readonly #sideThreads: ThreadBuilder[] = [];

  constructor(format: Session['format']) {
    this.#format = format;
    this.main = new ThreadBuilder(this.#store, 0, { role: 'main' });
  }

  /** Starts a subagent's conversation or an auxiliary one. */
  thread(origin: ThreadOrigin & { role: 'subagent' | 'auxiliary' }): ThreadBuilder {
    const thread = new ThreadBuilder(this.#store, this.#sideThreads.length + 1, origin);
    this.#sideThreads.push(thread);
    return thread;
  }

  finish(): Recording {
    const { messages, parts, calls, turns } = this.#store;
    const threads = [this.main.finish(), ...this.#sideThreads.map((thread) => thread.finish())] as const;
    sizeUnsent(this.#store);
    for (const [index, turn] of turns.entries()) {
      if (turn.end === 'continued') turn.end = endOfUnfinishedTurn({ messages, calls, turns, threads }, index);
    }
    const { permission, provider, startMs, notices } = this;
    const beginsLate = notices.some(({ code }) => code === 'history-elsewhere' || code === 'header-missing');
    if (beginsLate && turns[0] && turns[0].prompt === undefined) turns[0].beganEarlier = true;
    const format = this.#format;
    const usages = threads
      .flatMap(({ requests, failedAttempts }) => [...requests, ...failedAttempts])
      .flatMap(({ usage }) => usage ?? []);
    fillOmittedZeros(usages);
    const usageBasis = format === 'scenario' || usages.some((usage) => usage.isEstimate) ? 'estimated' : 'reported';
    return {
      session: { format, usageBasis, messages, calls, turns, threads, permission, provider, startMs, notices },
      content: { title: this.title, project: this.project, parts },
    };
  }
}
