import { createReadStream } from 'node:fs';
import { arrayBuffer } from 'node:stream/consumers';
import type { Locale } from '#i18n/locales.ts';
import { causeText, problemText, type AnyProblem } from '#i18n/scenario/sentences.ts';
import scenarioWords from '#i18n/scenario/words/en.ts';
import { asScenario, MOST_FILE_BYTES, readFile, type Opened } from '#scenario/format/share-link.ts';
import type { Playable } from '#scenario/run.ts';
import { diskCause, fromHere, Refusal } from '../refusal.ts';
import { printLines } from '../terminal.ts';
import { playInThread } from './check-thread.ts';

/** A problem, in the form that editors and terminals turn into a link. */
const lineOf = (file: string, problem: AnyProblem): string =>
  'line' in problem
    ? `${file}:${problem.line}:${problem.column}: ${causeText(scenarioWords, problem)}`
    : `${file}: ${problemText(scenarioWords, problem)}`;

/** Opens a scenario or a unit as the page does. */
export async function readText(file: string): Promise<Opened> {
  // `end` is inclusive, so a longer file is seen to be longer.
  const start = await arrayBuffer(createReadStream(fromHere(file), { end: MOST_FILE_BYTES })).catch((error) => {
    const causes = { ENOENT: 'There is no such file.', EISDIR: 'This is a folder. Name the YAML files in it.' };
    throw new Refusal(`${file}: ${diskCause(error, causes)}`);
  });
  return readFile(new Blob([start]));
}

/** The scenario in what `readText` gave. */
export function sourceIn(file: string, text: Opened): string {
  const opened = asScenario(text);
  if (opened.ok) return opened.yaml;
  if (opened.problem.code === 'is-a-log') {
    throw new Refusal(`${file}: This is a session log, not a scenario. Make one from it with scenario from-log.`);
  }
  throw new Refusal(lineOf(file, opened.problem));
}

export const readSource = async (file: string): Promise<string> => sourceIn(file, await readText(file));

/** Gives each problem as a line to print. */
export async function checkInThread(file: string, yaml: string, locale: Locale) {
  const { playable, problems } = await playInThread(yaml, locale);
  return { playable, problems: problems.map((problem) => lineOf(file, problem)) };
}

/** Every path of a scenario. Problems that do not keep it from playing are printed as warnings. */
export async function play(file: string, source: string, locale: Locale): Promise<Playable> {
  const { playable, problems } = await checkInThread(file, source, locale);
  if (!playable) throw new Refusal(...problems);
  printLines(process.stderr, problems);
  return playable;
}
