import { readdirSync } from 'node:fs';
import { plural } from '#i18n/format.ts';
import scenarioWords from '#i18n/scenario/words/en.ts';
import { unitCauseText, type AnyUnitProblem } from '#i18n/unit/sentences.ts';
import unitWords from '#i18n/unit/words/en.ts';
import { readUnit } from '#scenario/unit/read.ts';
import { placedIn, type Entry } from '#scenario/unit/unit.ts';
import { Refusal } from '../refusal.ts';
import { playInThread } from './check-thread.ts';

async function problemsOf(entry: Entry): Promise<AnyUnitProblem[]> {
  if (entry.kind !== 'own') return entry.kind === 'faulty' ? [entry.problem] : [];
  const { problems } = await playInThread(entry.source, 'en');
  return problems.map((problem) => ('line' in problem ? placedIn(entry, problem) : problem));
}

/** Plays each of a unit's own lessons. `lessonsFolder` holds a folder for each built-in one. */
export async function checkUnit(file: string, yaml: string, lessonsFolder: string): Promise<string> {
  const lineOf = (problem: AnyUnitProblem, lesson = '') => {
    const place = 'line' in problem ? `:${problem.line}:${problem.column}` : '';
    return `${file}${place}: ${lesson}${unitCauseText(unitWords, scenarioWords, problem)}`;
  };
  const read = readUnit(yaml, readdirSync(lessonsFolder));
  if (!read.ok) throw new Refusal(lineOf(read.problem));
  const { entries, warnings } = read.unit;
  const lines = warnings.map((problem) => lineOf(problem));
  for (const [index, entry] of entries.entries())
    lines.push(...(await problemsOf(entry)).map((problem) => lineOf(problem, `Lesson ${index + 1}: `)));
  if (lines.length) throw new Refusal(...lines);
  const own = entries.filter(({ kind }) => kind === 'own');
  return `${file}: ok, a unit of ${plural(entries.length, 'lesson')}, ${own.length} of them its own`;
}
