import { existsSync } from 'node:fs';
import { priceList } from '#analysis/cost/price-list.ts';
import type { Tariff } from '#analysis/cost/prices.ts';
import { problemText } from '#i18n/logs/sentences.ts';
import logWords from '#i18n/logs/words/en.ts';
import type { PassedOver } from '#logs/drop.ts';
import { Folder, type FolderOutcome } from '#logs/folder/folder.ts';
import { isAdvice } from '#logs/problems.ts';
import { at, groupBy } from '#session/lookup.ts';
import type { Recording } from '#session/types.ts';
import { digestOf, type DigestName, type RowOf } from './digests.ts';
import { diskSource, listDisk } from './disk-files.ts';
import { logThreads } from './log-threads.ts';
import { progressLine } from './progress.ts';
import { fromHere, Refusal } from './refusal.ts';
import { firstFew, printLines } from './terminal.ts';

const naming = (files: readonly PassedOver[]): string[] =>
  firstFew(
    files.map(({ path, problem }) => `${path}: ${problemText(logWords, problem)}`),
    'file',
  );

/** Advice holds for a whole store, so it is given once, and the files around it are left out. */
function worthNaming(files: readonly PassedOver[]): readonly PassedOver[] {
  const advised = files.filter(({ problem }) => isAdvice(problem));
  if (!advised.length) return files;
  const kinds = groupBy(advised, ({ problem }) => JSON.stringify(problem));
  return [...files.filter(({ isLoss }) => isLoss), ...[...kinds.values()].map((same) => at(same, 0))];
}

function whyNothing({ passedOver, problems }: FolderOutcome<unknown>): string[] {
  const named = new Set(passedOver.map(({ problem }) => problem.code));
  return [
    ...naming(worthNaming(passedOver).toSorted((a, b) => Number(b.isLoss) - Number(a.isLoss))),
    ...problems.filter(({ code }) => !named.has(code)).map((problem) => problemText(logWords, problem)),
  ];
}

export interface Logs<Row> {
  /** One for each session, in order of their start. */
  readonly rows: readonly Row[];
  readonly passedOver: readonly PassedOver[];
  /** A session with its text, by its position among the rows. */
  open(index: number): Promise<Recording>;
}

/**
 * Reads at least one session under `paths`, on all cores, and keeps of each only what `digest` names. It also names any
 * file that may be a log but could not be read.
 */
export async function readLogs<Name extends DigestName>(
  paths: readonly string[],
  digest: Name,
  tariff: Tariff = { ...priceList, choices: [] },
): Promise<Logs<RowOf<Name>>> {
  const missing = paths.filter((path) => !existsSync(fromHere(path)));
  if (missing.length) throw new Refusal(...missing.map((path) => `${path}: There is no such file or folder.`));

  const progress = progressLine(process.stderr);
  const threads = logThreads(digest, tariff);
  const options = { sourceOf: diskSource, digest: digestOf(digest, tariff), threads, onProgress: progress.show };
  const folder = new Folder(options);
  const outcome = await folder.read([listDisk(paths, fromHere('.'))]).finally(() => {
    threads.stop();
    progress.clear();
  });
  const { sessions, passedOver } = outcome;
  if (!sessions.length) throw new Refusal(...whyNothing(outcome));
  printLines(process.stderr, naming(passedOver.filter((file) => file.isLoss)));
  return {
    rows: sessions.map(({ row }) => row),
    passedOver,
    async open(index) {
      // Each file is read up to the size that it was listed with, so a log that has grown since gives the same session.
      const opened = await folder.open(at(sessions, index).key, (file) => file);
      if ('problem' in opened) throw new Refusal(problemText(logWords, opened.problem));
      return opened.recording;
    },
  };
}
