import { pricingOf, type Tariff } from '#analysis/cost/prices.ts';
import { plural } from '#i18n/format.ts';
import { causeLines, causesJson } from './causes.ts';
import { missingPrices, tariffWith } from './price-option.ts';
import { readLogs } from './read-logs.ts';
import { sessionTable } from './report.ts';
import { printLines } from './terminal.ts';

async function asJson(paths: readonly string[], tariff: Tariff) {
  const { rows, passedOver, open } = await readLogs(paths, 'json', tariff);
  let sessions = rows.map(({ json }) => json).join();
  if (rows.length === 1) {
    sessions = JSON.stringify({ ...JSON.parse(sessions), causes: causesJson(await open(0), pricingOf(tariff)) });
  }
  return { rows, lines: [`{"version":1,"sessions":[${sessions}],"skipped":${passedOver.length}}`] };
}

async function asTables(paths: readonly string[], tariff: Tariff, names?: boolean) {
  const { rows, passedOver, open } = await readLogs(paths, 'summary', tariff);
  const lines: string[] = [];
  for (const index of rows.keys()) {
    const heading = rows.length > 1 ? `Session ${index + 1} of ${rows.length}` : 'Session';
    lines.push('', ...sessionTable((await open(index)).session, heading, pricingOf(tariff)));
  }
  if (rows.length === 1) lines.push(...causeLines(await open(0), pricingOf(tariff), names));
  if (passedOver.length) lines.push('', `Skipped ${plural(passedOver.length, 'file')}.`);
  return { rows, lines: lines.slice(1) };
}

/** Prints the figures of every session under `paths`. */
export async function inspect(
  paths: readonly string[],
  { json, names, price = [] }: { json?: boolean; names?: boolean; price?: string[] },
): Promise<void> {
  const tariff = tariffWith(price);
  const { rows, lines } = await (json ? asJson(paths, tariff) : asTables(paths, tariff, names));
  printLines(process.stdout, lines);
  printLines(process.stderr, missingPrices(rows.flatMap(({ unpriced }) => unpriced)));
}
