import { existsSync } from 'node:fs';
import type { Pricing } from '#analysis/cost/prices.ts';
import { plural } from '#i18n/format.ts';
import { problemText } from '#i18n/logs/sentences.ts';
import logWords from '#i18n/logs/words/en.ts';
import type { PassedOver } from '#logs/drop.ts';
import { readFiles, type Outcome } from '#logs/read-files.ts';
import { diskFiles } from './disk-files.ts';
import { missingPrices, pricingWith } from './price-option.ts';
import { progressLine } from './progress.ts';
import { fromHere, Refusal } from './refusal.ts';
import { sessionJson, sessionTable } from './report.ts';
import { firstFew, printLines } from './terminal.ts';

const naming = (files: readonly PassedOver[]): string[] =>
  firstFew(
    files.map(({ path, problem }) => `${path}: ${problemText(logWords, problem)}`),
    'file',
  );

function whyNothing({ passedOver, problems }: Outcome): string[] {
  const named = new Set(passedOver.map(({ problem }) => problem.code));
  return [
    ...naming(passedOver.toSorted((a, b) => Number(b.isLoss) - Number(a.isLoss))),
    ...problems.filter(({ code }) => !named.has(code)).map((problem) => problemText(logWords, problem)),
  ];
}

function tables({ recordings, passedOver }: Outcome, pricing: Pricing): string[] {
  const heading = (index: number) =>
    recordings.length > 1 ? `Session ${index + 1} of ${recordings.length}` : 'Session';
  const lines = recordings
    .flatMap(({ session }, index) => ['', ...sessionTable(session, heading(index), pricing)])
    .slice(1);
  return passedOver.length ? [...lines, '', `Passed over ${plural(passedOver.length, 'file')}.`] : lines;
}

/** Prints the figures of every session under `paths`. */
export async function inspect(
  paths: readonly string[],
  { json, price = [] }: { json?: boolean; price?: string[] },
): Promise<void> {
  const pricing = pricingWith(price);
  const missing = paths.filter((path) => !existsSync(fromHere(path)));
  if (missing.length) throw new Refusal(...missing.map((path) => `${path}: There is no such file or folder.`));

  const progress = progressLine(process.stderr);
  const outcome = await readFiles(diskFiles(paths, fromHere('.')), { onProgress: progress.show }).finally(
    progress.clear,
  );
  const { recordings, passedOver } = outcome;
  if (!recordings.length) throw new Refusal(...whyNothing(outcome));
  printLines(process.stderr, naming(passedOver.filter((file) => file.isLoss)));
  const sessions = () => recordings.map(({ session }) => sessionJson(session, pricing));
  printLines(
    process.stdout,
    json
      ? [JSON.stringify({ version: 1, sessions: sessions(), skipped: passedOver.length })]
      : tables(outcome, pricing),
  );
  const threads = recordings.flatMap(({ session }) => session.threads);
  printLines(process.stderr, missingPrices(threads, pricing));
}
