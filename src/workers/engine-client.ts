/** The page's side of the engine Worker. The engine and the shell are each fetched when first needed. */
import { locales, type Locale } from '#i18n/locales.ts';
import type { ScenarioHost } from '#machines/studio.ts';
import type { WidgetName } from '#outline/widgets.ts';
import type { Editions } from '#runs/lesson-editions.ts';
import type { RepliesResult } from '#runs/play-replies.ts';
import type { OwnReply } from '#scenario/engine/own-reply.ts';
import type { RunProblem } from '#scenario/format/refusals.ts';
import { LIMITS } from '#scenario/limits.ts';
import { fetchEngine, fetchShell } from './engine-code.ts';
import { NEEDS_SHELL } from './engine-shell.ts';
import type { Engine } from './engine-worker.ts';
import { connect, end, endingOnFailure, type Call } from './protocol.ts';

/** The code that a Worker is started with. */
let engine: string | undefined;
let shell = '';
/** A Worker is kept between calls, since a warm one is several times faster. */
let idle: { worker: Worker; call: Call<Engine> } | undefined;

/** Rejects if the engine could not be fetched. The next call tries again. */
export async function loadEngine(): Promise<void> {
  engine ??= await fetchEngine();
}

async function loadShell(): Promise<void> {
  shell ||= await fetchShell();
}

/** A Worker cannot take more code once it runs, so one that began without the shell gives up when it needs it. */
const needsShell = (error: unknown): boolean => Object(error).name === NEEDS_SHELL;

function startWorker(): NonNullable<typeof idle> {
  if (!engine) throw new Error('The engine has not been loaded.');
  // The page's policy binds a Worker only if it starts from a blob.
  const url = URL.createObjectURL(new Blob([shell, '\n', engine], { type: 'text/javascript;charset=utf-8' }));
  const worker = new Worker(url);
  worker.addEventListener('message', () => URL.revokeObjectURL(url), { once: true });
  return { worker, call: connect<Engine>(worker) };
}

/** Each use has a Worker to itself, so that none waits behind one that is stuck. A failure or `signal` ends it. */
export async function withEngine<Result>(
  signal: AbortSignal,
  use: (call: Call<Engine>) => Promise<Result>,
): Promise<Result> {
  const taken = idle ?? startWorker();
  idle = undefined;
  const result = await endingOnFailure(taken.worker, signal, use(taken.call));
  if ((idle ??= taken) !== taken) end(taken.worker);
  return result;
}

type Failure = { ok: false; problems: [RunProblem] };

/** Fetches whatever `use` needs, and gives it `seconds`. It never rejects. */
async function ask<Result>(seconds: number, use: (call: Call<Engine>) => Promise<Result>): Promise<Result | Failure> {
  for (let load = loadEngine; ; load = loadShell) {
    try {
      await load();
    } catch {
      return { ok: false, problems: [{ code: 'no-engine' }] };
    }
    const timeout = AbortSignal.timeout(seconds * 1000);
    try {
      return await withEngine(timeout, use);
    } catch (error) {
      if (needsShell(error)) continue;
      const problem: RunProblem = timeout.aborted ? { code: 'timed-out', limit: seconds } : { code: 'crashed' };
      return { ok: false, problems: [problem] };
    }
  }
}

/** Plays a scenario with these replies in place of its own. */
export const playReplies = (
  yaml: string,
  locale: Locale,
  replies: readonly OwnReply[],
): Promise<RepliesResult | Failure> => ask(LIMITS.seconds, (call) => call('playReplies', yaml, locale, replies));

export const lessonEditions = (yaml: string, locale: Locale): Promise<Editions | Failure> =>
  ask(LIMITS.seconds * locales.length, (call) => call('lessonEditions', yaml, locale));

/** For `studioMachine`. */
export function scenarioHost(locale: Locale, widgets: readonly WidgetName[]): ScenarioHost {
  let checking: AbortController | undefined;
  return {
    load: (isShell) => (isShell ? loadShell() : loadEngine()),
    check(yaml, tell) {
      checking?.abort();
      const { signal } = (checking = new AbortController());
      withEngine(signal, (call) => call('checkScenario', yaml, locale, widgets, tell)).catch((error) =>
        tell({ type: needsShell(error) ? 'needsShell' : 'crashed' }),
      );
    },
    stop: () => checking?.abort(),
  };
}
