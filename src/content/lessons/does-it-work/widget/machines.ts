import { finishedWhen, walkthrough } from '#machines/walkthrough.ts';
import { oneOf, placeFormat, wholeNumber, type Field } from '#outline/place.ts';
import { JUDGES, METHODS, RATES, TRIALS, trialsOf, USUAL_RATE, type Method, type Played } from './trials.ts';

export interface JudgesData {
  readonly rules: readonly string[];
  readonly runs: readonly Played[];
}

export interface MethodsData {
  readonly rules: readonly string[];
  readonly runs: Readonly<Record<Method, readonly Played[]>>;
  /** Whose prices were used, and of which day. */
  readonly prices: { readonly model: string; readonly date: string };
}

const rate: Field<number> = { initial: USUAL_RATE, parse: (text) => RATES.find((each) => String(each) === text) };
const batch = wholeNumber(1, Number.MAX_SAFE_INTEGER);

/** The first run that this judge fails and the one before it passes, or else the first that it fails. */
export function runToShow(trials: readonly Played[], judge: (typeof JUDGES)[number]): number {
  const before = JUDGES[JUDGES.indexOf(judge) - 1] ?? judge;
  const newlyFailed = trials.findIndex(({ passes }) => passes[before] && !passes[judge]);
  return 1 + Math.max(0, newlyFailed >= 0 ? newlyFailed : trials.findIndex(({ passes }) => !passes[judge]));
}

export function judgesLogic({ runs }: JudgesData) {
  const format = placeFormat({
    runs: oneOf(['one', 'twenty']),
    judge: oneOf(JUDGES),
    slip: rate,
    batch,
    look: wholeNumber(1, TRIALS),
  });
  const stop = (judge: (typeof JUDGES)[number], batch = 1) =>
    ({
      runs: 'twenty',
      judge,
      slip: USUAL_RATE,
      batch,
      look: runToShow(trialsOf(runs, USUAL_RATE, batch), judge),
    }) as const;
  return finishedWhen(
    walkthrough(
      format,
      [format.read(''), ...JUDGES.map((judge) => stop(judge)), stop('hidden', 2)],
      (now, { judge, batch }) =>
        now.runs === 'twenty' && JUDGES.indexOf(judge) <= JUDGES.indexOf(now.judge) && batch <= now.batch,
    ),
    (now) => now.runs === 'twenty' && now.judge === 'hidden',
  );
}

/** Its parameters have names of their own, since both widgets share one address. */
export const methodsLogic = () =>
  walkthrough(
    placeFormat({ methods: wholeNumber(1, METHODS.length), rate, round: batch }),
    METHODS.map((_, index) => ({ methods: index + 1 })),
  );
