/** The log Worker's functions, kept apart from its entry point so that tests can run them. */
import { pricingOf, type Tariff } from '#analysis/cost/prices.ts';
import { summaryOf } from '#analysis/overview/summary.ts';
import { readFiles, type Progress } from '#logs/read-files.ts';
import type { LogFile } from '#logs/source.ts';
import type { Listed, Reading } from '#machines/viewer.ts';
import { at } from '#session/lookup.ts';
import type { Recording } from '#session/types.ts';
import { logQueries } from './log-queries.ts';
import { fileOpener, type ListedFile, type PageFiles } from './page-files.ts';
import { connect, type Port } from './protocol.ts';
import { answer } from './queries.ts';
import { withoutSlices, slicesOf, type Slice } from './session-slices.ts';

const PROGRESS_EVERY_MS = 50;

/** A file's name without its folders, which can be private. dsh names every log alike, so its session's folder stays. */
const nameOf = (path: string): string => /(?:[^/]+\/(?=session(?:\.v\d+)?\.jsonl))?[^/]*$/.exec(path)?.[0] ?? path;

export type LogService = ReturnType<typeof serveLogs>;

/** Answers the page's calls about one drop. */
export function serveLogs(port: Port) {
  const files: LogFile[] = [];
  let recordings: readonly Recording[] = [];

  async function read(tariff: Tariff, update: (progress: Progress) => void): Promise<Reading & { rows: Listed[] }> {
    let reportedMs = -Infinity;
    const onProgress = (progress: Progress) => {
      if (performance.now() - reportedMs < PROGRESS_EVERY_MS) return;
      reportedMs = performance.now();
      update(progress);
    };
    const outcome = await readFiles(files.splice(0), { onProgress });
    recordings = outcome.recordings;
    const pricing = pricingOf(tariff);
    const rows = recordings.map((recording, key) => ({ ...summaryOf(recording, pricing), key }));
    const { passedOver, problems } = outcome;
    const unread = passedOver.flatMap(({ path, problem, isLoss }) => (isLoss ? [{ name: nameOf(path), problem }] : []));
    return { rows, skipped: passedOver.length - unread.length, unread, problems };
  }

  const service = {
    add(listed: readonly ListedFile[]): void {
      const isAlone = files.length + listed.length === 1;
      files.push(...listed.map((file) => openFile(file, isAlone)));
    },
    read,
    open(index: number, update: (slice: Slice) => void) {
      const { session } = at(recordings, index);
      for (const slice of slicesOf(session)) update(slice);
      return withoutSlices(session);
    },
    ask: (index: number, name: string, args: readonly unknown[]) =>
      answer(at(recordings, index), name, args, logQueries),
  };
  const openFile = fileOpener(connect<PageFiles>(port, service));
  return service;
}
