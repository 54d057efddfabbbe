import type { Locale } from '#i18n/locales.ts';
import type { WritableFormat } from '#scenario/export/index.ts';
import type { Run } from '#scenario/run.ts';
import { Refusal } from '../refusal.ts';
import { printLines } from '../terminal.ts';
import { play, readSource } from './load.ts';
import { logBytes } from './log-writer.ts';
import { writeOut } from './write-out.ts';

interface Options {
  readonly format: WritableFormat;
  readonly locale: Locale;
  readonly path: string;
  readonly out?: string;
  readonly force?: boolean;
}

function describe({ choices: { policy, answers } }: Run, index: number): string {
  const rules = Object.entries(policy).map(([tool, rule]) => `${tool}: ${rule}`);
  return `  ${index + 1}: ${rules.join(', ') || 'its own rules'}${answers.length ? `; answers ${answers.join(', ')}` : ''}`;
}

export async function exportRun(file: string, { format, locale, path, out, force }: Options): Promise<void> {
  const { runs, folder } = await play(file, await readSource(file), locale);
  if (path === '0') return printLines(process.stdout, [`The paths of ${file}:`, ...runs.map(describe)]);
  const run = runs[Number(path) - 1];
  if (!run) throw new Refusal(`${file} has no path ${path}. Its paths are:`, ...runs.map(describe));
  const bytes = await logBytes(run, folder, format, out ?? '');
  if (out === undefined) {
    // JSON escapes the other control characters itself, but not these, which a terminal could obey.
    const escape = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
    process.stdout.write(bytes.toString().replace(/[\x7f-\x9f]/g, escape));
    return;
  }
  writeOut(out, bytes, force);
}
