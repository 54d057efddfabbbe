import { plural } from '#i18n/format.ts';
import { Refusal } from '../refusal.ts';
import { printLines } from '../terminal.ts';
import { checkInThread, readSource } from './load.ts';

async function checkOne(file: string): Promise<string> {
  const { playable, problems } = await checkInThread(file, await readSource(file), 'en');
  if (!playable || problems.length) throw new Refusal(...problems);
  const { runs } = playable;
  return `${file}: ok, ${plural(runs.length, 'path')}, ${plural(runs[0].session.threads[0].requests.length, 'request')} on the first`;
}

/** Goes on after a bad file, so that one run names every problem. */
export async function check(files: readonly string[]): Promise<void> {
  const problems: string[] = [];
  for (const file of files) {
    try {
      printLines(process.stdout, [await checkOne(file)]);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      problems.push(...error.lines);
    }
  }
  if (problems.length) throw new Refusal(...problems);
}
