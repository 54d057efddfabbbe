import { pricingOf, type Tariff } from '#analysis/cost/prices.ts';
import { unpricedModels, type ModelUse } from '#analysis/cost/session-cost.ts';
import { isBounded } from '#analysis/overview/days.ts';
import { plural } from '#i18n/format.ts';
import { at } from '#session/lookup.ts';
import { causeLines, causesJson } from './causes.ts';
import { chosenDays, overviewJson, unpricedIn, type OverviewOptions } from './overview.ts';
import { overviewLines } from './overview-table.ts';
import { missingPrices, tariffWith } from './price-option.ts';
import { readLogs } from './read-logs.ts';
import { Refusal } from './refusal.ts';
import { sessionTable } from './report.ts';
import { printJson, printText, widthOf } from './terminal.ts';

interface Options extends OverviewOptions {
  readonly json?: boolean;
  readonly price?: readonly string[];
  readonly session?: number;
}

const asksForOverview = (options: Options): boolean => isBounded(options) || !!options.by || !!options.top;

/** The position of the one session to report on, if there is only one or one was asked for. */
function onlySession(sessions: number, { session }: Options): number | undefined {
  if (session === undefined) return sessions === 1 ? 0 : undefined;
  if (session <= sessions) return session - 1;
  throw new Refusal(`--session ${session}: These logs hold ${plural(sessions, 'session')}, numbered from 1.`);
}

/** Each session comes as JSON text, which is never parsed again. */
function printSessions(sessions: readonly string[], others: object): void {
  const listed = sessions.map((json, index) => (index ? `,${json}` : json));
  printJson(process.stdout, ['{"version":1,"sessions":[', ...listed, `],${JSON.stringify(others).slice(1)}`]);
}

const withField = (json: string, field: object): string => `${json.slice(0, -1)},${JSON.stringify(field).slice(1)}`;

/** Prints one form of the result, and gives the models that have no price. */
type Print = (paths: readonly string[], tariff: Tariff, options: Options) => Promise<readonly ModelUse[]>;

const asJson: Print = async (paths, tariff, options) => {
  const { rows, passedOver, open } = await readLogs(paths, 'json', tariff);
  const only = onlySession(rows.length, options);
  const chosen = only === undefined ? rows : [at(rows, only)];
  const causes = only === undefined ? undefined : causesJson(await open(only), pricingOf(tariff));
  const sessions = chosen.map(({ json }) => (causes ? withField(json, { causes }) : json));
  printSessions(sessions, { skipped: passedOver.length });
  return chosen.flatMap(({ unpriced }) => unpriced);
};

/** A session on the chosen days is given whole, so that its fields keep their meaning. */
const asJsonOverview: Print = async (paths, tariff, options) => {
  const { rows, passedOver } = await readLogs(paths, 'jsonAndSummary', tariff);
  const summaries = rows.map(({ summary }) => summary);
  const chosen = chosenDays(summaries, options);
  const sessions = chosen.rows.map(({ number }) => withField(at(rows, number - 1).json, { number }));
  printSessions(sessions, { skipped: passedOver.length, overview: overviewJson(summaries, chosen, options) });
  return unpricedIn(chosen);
};

const asText: Print = async (paths, tariff, options) => {
  const { rows, passedOver, open } = await readLogs(paths, 'summary', tariff);
  const pricing = pricingOf(tariff);
  const skipped = passedOver.length ? ['', `Skipped ${plural(passedOver.length, 'file')}.`] : [];
  const only = asksForOverview(options) ? undefined : onlySession(rows.length, options);
  if (only === undefined) {
    const chosen = chosenDays(rows, options);
    printText(process.stdout, [...overviewLines(rows, chosen, options, pricing, widthOf(process.stdout)), ...skipped]);
    return unpricedIn(chosen);
  }
  const recording = await open(only);
  const heading = rows.length > 1 ? `Session ${only + 1} of ${rows.length}` : 'Session';
  printText(process.stdout, [
    ...sessionTable(recording.session, heading, pricing),
    ...causeLines(recording, pricing, options.names),
    ...skipped,
  ]);
  return unpricedModels(recording.session.threads, pricing);
};

/** Prints the report of one session under `paths`, or the overview of several. */
export async function inspect(paths: readonly string[], options: Options): Promise<void> {
  const { json, price = [], since, until } = options;
  if (since && until && since > until) throw new Refusal(`--since ${since} is after --until ${until}.`);
  const print = !json ? asText : asksForOverview(options) ? asJsonOverview : asJson;
  printText(process.stderr, missingPrices(await print(paths, tariffWith(price), options)));
}
