import { pricingOf, type Tariff } from '#analysis/cost/prices.ts';
import { isBounded } from '#analysis/overview/days.ts';
import { plural } from '#i18n/format.ts';
import { at } from '#session/lookup.ts';
import { causeLines, causesJson } from './causes.ts';
import { chosenDays, overviewJson, overviewLines, unpricedIn, type OverviewOptions } from './overview.ts';
import { missingPrices, tariffWith } from './price-option.ts';
import { readLogs } from './read-logs.ts';
import { Refusal } from './refusal.ts';
import { sessionTable } from './report.ts';
import { printLines } from './terminal.ts';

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

// Each session comes as JSON text, which is never parsed again.
const jsonLine = (sessions: readonly string[], others: object): string =>
  `{"version":1,"sessions":[${sessions.join()}],${JSON.stringify(others).slice(1)}`;

const withField = (json: string, field: object): string => `${json.slice(0, -1)},${JSON.stringify(field).slice(1)}`;

async function asJson(paths: readonly string[], tariff: Tariff, options: Options) {
  const { rows, passedOver, open } = await readLogs(paths, 'json', tariff);
  const others = { skipped: passedOver.length };
  const only = onlySession(rows.length, options);
  if (only === undefined)
    return {
      unpriced: rows.flatMap(({ unpriced }) => unpriced),
      lines: [
        jsonLine(
          rows.map(({ json }) => json),
          others,
        ),
      ],
    };
  const row = at(rows, only);
  const causes = causesJson(await open(only), pricingOf(tariff));
  return { unpriced: row.unpriced, lines: [jsonLine([causes ? withField(row.json, { causes }) : row.json], others)] };
}

/** A session on the chosen days is given whole, so that its fields keep their meaning. */
async function asJsonOverview(paths: readonly string[], tariff: Tariff, options: Options) {
  const { rows, passedOver } = await readLogs(paths, 'jsonAndSummary', tariff);
  const summaries = rows.map(({ summary }) => summary);
  const chosen = chosenDays(summaries, options);
  const sessions = chosen.rows.map(({ number }) => withField(at(rows, number - 1).json, { number }));
  const overview = overviewJson(summaries, chosen, options);
  return { unpriced: unpricedIn(chosen), lines: [jsonLine(sessions, { skipped: passedOver.length, overview })] };
}

async function asText(paths: readonly string[], tariff: Tariff, options: Options) {
  const { rows, passedOver, open } = await readLogs(paths, 'summary', tariff);
  const pricing = pricingOf(tariff);
  const skipped = passedOver.length ? ['', `Skipped ${plural(passedOver.length, 'file')}.`] : [];
  const only = asksForOverview(options) ? undefined : onlySession(rows.length, options);
  if (only === undefined) {
    const summaries = rows.map(({ summary }) => summary);
    const chosen = chosenDays(summaries, options);
    return { unpriced: unpricedIn(chosen), lines: [...overviewLines(summaries, chosen, options, pricing), ...skipped] };
  }
  const recording = await open(only);
  const heading = rows.length > 1 ? `Session ${only + 1} of ${rows.length}` : 'Session';
  const report = [
    ...sessionTable(recording.session, heading, pricing),
    ...causeLines(recording, pricing, options.names),
  ];
  return { unpriced: at(rows, only).unpriced, lines: [...report, ...skipped] };
}

/** Prints the report of one session under `paths`, or the overview of several. */
export async function inspect(paths: readonly string[], options: Options): Promise<void> {
  const { json, price = [], since, until } = options;
  if (since && until && since > until) throw new Refusal(`--since ${since} is after --until ${until}.`);
  const print = !json ? asText : asksForOverview(options) ? asJsonOverview : asJson;
  const { unpriced, lines } = await print(paths, tariffWith(price), options);
  printLines(process.stdout, lines);
  printLines(process.stderr, missingPrices(unpriced));
}
