import { readFileSync } from 'node:fs';
import { scenarioCauseText } from '../../i18n/scenario-problems.ts';
import { playScenario } from '../../machines/play-scenario.ts';
import type { Playable } from '../../scenario/run.ts';
import type { ScenarioLocale } from '../../scenario/schema.ts';
import { fromHere, Refusal } from '../refusal.ts';

export function readSource(file: string): string {
  try {
    return readFileSync(fromHere(file), 'utf8');
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const causes: Record<string, string> = {
      ENOENT: 'There is no such file.',
      EISDIR: 'This is a folder. Name the YAML files in it.',
    };
    throw new Refusal(`${file}: ${causes[code ?? ''] ?? `The file could not be read (${code}).`}`);
  }
}

/** Plays every path. Problems are in the form that editors and terminals turn into links. */
export async function play(file: string, source: string, locale: ScenarioLocale): Promise<Playable> {
  const played = await playScenario(source, locale);
  if (played.ok) return played.playable;
  throw new Refusal(
    ...played.problems.map(
      (problem) => `${file}:${problem.line}:${problem.column}: ${scenarioCauseText('en', problem)}`,
    ),
  );
}
