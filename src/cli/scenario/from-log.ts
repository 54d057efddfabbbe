import { statSync } from 'node:fs';
import { PRIVATE_KINDS } from '#analysis/findings/privacy/detector.ts';
import type { WordRule } from '#analysis/stand-ins/replacer.ts';
import { plural } from '#i18n/format.ts';
import { differenceTexts } from '#i18n/from-log/sentences.ts';
import words from '#i18n/from-log/words/en.ts';
import zhHans from '#i18n/from-log/words/zh-hans.ts';
import zhHant from '#i18n/from-log/words/zh-hant.ts';
import type { Locale } from '#i18n/locales.ts';
import { noticeText } from '#i18n/logs/sentences.ts';
import logWords from '#i18n/logs/words/en.ts';
import { scenarioFromLog } from '#runs/from-log/from-log.ts';
import { choosableTurns } from '#runs/from-log/turns.ts';
import type { Made } from '#runs/from-log/types.ts';
import { sum } from '#session/lookup.ts';
import type { Recording } from '#session/types.ts';
import type { RowOf } from '../digests.ts';
import { readLogs, type Logs } from '../read-logs.ts';
import { fromHere, Refusal } from '../refusal.ts';
import { printLines } from '../terminal.ts';
import { writeOut } from './write-out.ts';

interface Options {
  readonly out: string;
  readonly force?: boolean;
  readonly turns?: string;
  readonly session?: string;
  readonly replace?: readonly string[];
  readonly locale: Locale;
}

const EDITIONS: Partial<Record<Locale, typeof words>> = { 'zh-hans': zhHans, 'zh-hant': zhHant };

const describe = ({ name, turns, requests }: RowOf<'choice'>, index: number): string =>
  `  ${index + 1}: ${name}, ${plural(turns, 'turn')}, ${plural(requests, 'request')}`;

function chosenSession({ rows, open }: Logs<RowOf<'choice'>>, number = rows.length > 1 ? '' : '1'): Promise<Recording> {
  if (/^\d+$/.test(number) && rows[Number(number) - 1]) return open(Number(number) - 1);
  throw new Refusal(`Found ${plural(rows.length, 'session')}. Choose one with --session:`, ...rows.map(describe));
}

function chosenTurns(all: readonly number[], list: string): number[] {
  const ranges = list.split(/[,，]/).map((item) => {
    const [, from, dash, to] = /^\s*(\d+)\s*(?:([-–])\s*(\d+)?)?\s*$/.exec(item) ?? [];
    const [first, last] = [Number(from), Number(to ?? (dash ? all.at(-1) : from))];
    if (!(first <= last)) throw new Refusal(`--turns ${list}: Give numbers and rising ranges, such as 2 or 1-3,5.`);
    const missing = [first, last].find((number) => !all.includes(number));
    if (missing === undefined) return { first, last };
    throw new Refusal(
      `--turns ${list}: There is no turn ${missing}. This session has turns ${all[0]} to ${all.at(-1)}.`,
    );
  });
  return all.filter((number) => ranges.some(({ first, last }) => first <= number && number <= last));
}

function ruleOf(given: string, index: number): WordRule {
  const [, word = '', standIn = ''] = /^([^=]*)=(.*)$/s.exec(given) ?? [];
  // The word is private, so the message does not repeat it.
  if (!word.trim()) throw new Refusal(`--replace number ${index + 1}: Give it as word=stand-in.`);
  return { word: word.trim(), standIn, isWholeWord: false };
}

function isSameFile(a: string, b: string): boolean {
  try {
    const [first, second] = [statSync(fromHere(a), { bigint: true }), statSync(fromHere(b), { bigint: true })];
    return first.ino === second.ino && first.dev === second.dev;
  } catch {
    return false;
  }
}

/** Kinds and counts only: even a mask shows a little of its value. */
function summary({ findings, wordTimes, differences }: Made): string[] {
  const replaced = [
    ...PRIVATE_KINDS.flatMap((kind) => {
      const found = findings.filter((finding) => finding.kind === kind);
      const times = words.times(sum(found, (finding) => finding.times));
      return found.length ? [`  ${words.kinds[kind]}: ${plural(found.length, 'value')}, ${times}`] : [];
    }),
    ...wordTimes.map((times, index) => `  --replace number ${index + 1}: ${words.times(times)}`),
  ];
  return [
    ...(replaced.length ? ['Replaced by stand-ins:', ...replaced] : ['The privacy scan found nothing to replace.']),
    ...differenceTexts(words, differences),
    'The scan misses names and much else. Read the whole file before you share it.',
  ];
}

export async function fromLog(paths: readonly string[], options: Options): Promise<void> {
  const { out, force, replace = [], locale } = options;
  const rules = replace.map(ruleOf);
  const recording = await chosenSession(await readLogs(paths, 'choice'), options.session);
  if ([...paths, ...(recording.content.paths ?? [])].some((path) => isSameFile(path, out))) {
    throw new Refusal(`${out}: This is where the log is. Name another file.`);
  }
  const all = choosableTurns(recording.session).map(({ number }) => number);
  const turns = options.turns === undefined || !all.length ? all : chosenTurns(all, options.turns);
  const { phrases } = EDITIONS[locale] ?? words;
  const made = scenarioFromLog(recording, { turns, words: rules, kept: [], leftOut: [] }, phrases);
  if (!made.ok && made.code === 'no-replies') throw new Refusal(words.noReplies);
  if (!made.ok)
    throw new Refusal(words.tooLarge(made.lastFitting), 'Choose turns with --turns, such as --turns 1-3,5.');
  writeOut(out, made.yaml, force);
  printLines(
    process.stderr,
    recording.session.notices.map((notice) => noticeText(logWords, notice)),
  );
  printLines(process.stdout, [
    `${out}: ${plural(turns.length, 'turn')}, ${plural(made.requests, 'request')}`,
    ...summary(made),
  ]);
}
