/** The options of `inspect` that choose among many sessions. They are checked before any log is read. */
import { InvalidArgumentError, Option } from 'commander';
import { typedDay } from '#analysis/overview/days.ts';
import { GROUPINGS } from '#analysis/overview/overview.ts';

function day(text: string): string {
  const typed = typedDay(text);
  if (typed) return typed;
  throw new InvalidArgumentError('Use a date that exists, with its year first: 2026-12-01 or 20261201.');
}

function positive(text: string): number {
  if (/^\d+$/.test(text) && Number(text) > 0) return Number(text);
  throw new InvalidArgumentError('Use a whole number, 1 or more.');
}

export const OVERVIEW_OPTIONS = [
  new Option('--since <date>', 'count from this day, such as 2026-12-01, in local time').argParser(day),
  new Option('--until <date>', 'count up to and including this day').argParser(day),
  new Option('--by <row>', 'what each row of the table is (default: session)').choices([...GROUPINGS, 'session']),
  new Option('--top <number>', 'list only the most expensive rows, and sum the others').argParser(positive),
  new Option('--session <number>', 'print the full report of one listed session')
    .argParser(positive)
    .conflicts(['since', 'until', 'by', 'top']),
];
