import { plural } from '#i18n/format.ts';
import { kindOf } from '#scenario/format/share-link.ts';
import { Refusal } from '../refusal.ts';
import { printLines } from '../terminal.ts';
import { checkUnit } from './check-unit.ts';
import { checkInThread, readText, sourceIn } from './load.ts';

async function checkOne(file: string, lessonsFolder: string): Promise<string> {
  const opened = await readText(file);
  if (opened.ok && kindOf(opened.yaml) === 'unit') return checkUnit(file, opened.yaml, lessonsFolder);
  const { playable, problems } = await checkInThread(file, sourceIn(file, opened), 'en');
  if (!playable || problems.length) throw new Refusal(...problems);
  const { runs } = playable;
  return `${file}: ok, ${plural(runs.length, 'path')}, ${plural(runs[0].session.threads[0].requests.length, 'request')} on the first`;
}

/** Goes on after a bad file, so that one run names every problem. */
export async function check(files: readonly string[], lessonsFolder: string): Promise<void> {
  const problems: string[] = [];
  for (const file of files) {
    try {
      printLines(process.stdout, [await checkOne(file, lessonsFolder)]);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      problems.push(...error.lines);
    }
  }
  if (problems.length) throw new Refusal(...problems);
}
