import type { Pricing } from '#analysis/cost/prices.ts';
import { plural } from '#i18n/format.ts';
import type { Outcome } from '#logs/read-files.ts';
import { causeLines, causesJson } from './causes.ts';
import { missingPrices, pricingWith } from './price-option.ts';
import { readLogs } from './read-logs.ts';
import { sessionJson, sessionTable } from './report.ts';
import { printLines } from './terminal.ts';

function tables({ recordings, passedOver }: Outcome, pricing: Pricing, names?: boolean): string[] {
  const heading = (index: number) =>
    recordings.length > 1 ? `Session ${index + 1} of ${recordings.length}` : 'Session';
  const lines = recordings
    .flatMap(({ session }, index) => ['', ...sessionTable(session, heading(index), pricing)])
    .slice(1);
  const [only, another] = recordings;
  if (only && !another) lines.push(...causeLines(only, pricing, names));
  return passedOver.length ? [...lines, '', `Skipped ${plural(passedOver.length, 'file')}.`] : lines;
}

/** Prints the figures of every session under `paths`. */
export async function inspect(
  paths: readonly string[],
  { json, names, price = [] }: { json?: boolean; names?: boolean; price?: string[] },
): Promise<void> {
  const pricing = pricingWith(price);
  const outcome = await readLogs(paths);
  const { recordings, passedOver } = outcome;
  const sessions = () =>
    recordings.map((recording) => ({
      ...sessionJson(recording.session, pricing),
      causes: recordings.length === 1 ? causesJson(recording, pricing) : undefined,
    }));
  printLines(
    process.stdout,
    json
      ? [JSON.stringify({ version: 1, sessions: sessions(), skipped: passedOver.length })]
      : tables(outcome, pricing, names),
  );
  const threads = recordings.flatMap(({ session }) => session.threads);
  printLines(process.stderr, missingPrices(threads, pricing));
}
