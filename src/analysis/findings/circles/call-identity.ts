/** When two tool calls, or two results, are the same. */
import { argumentsText, parsedArguments } from '#session/arguments.ts';
import type { CallPart } from '#session/types.ts';

/** Arguments that a model changes freely without changing what a command does. */
const REMARK =
  /^(?:description|justification|explanation|timeout\w*|yield_time_ms|initial_wait|shellId|max_output_tokens)$/;

export function callKey(part: CallPart): string {
  const value = parsedArguments(part);
  if (typeof value !== 'object' || value === null) return `${part.name} ${argumentsText(value)}`;
  const runs = part.kind === 'command' || part.kind === 'code';
  const isRemark = (name: string) => (runs ? REMARK.test(name) : part.kind === 'edit' && name === 'instruction');
  const fields = Object.entries(value).filter(([name]) => !isRemark(name));
  return `${part.name} ${argumentsText(fields.sort(([a], [b]) => (a < b ? -1 : 1)))}`;
}

const anyOf = (...patterns: RegExp[]): RegExp => new RegExp(patterns.map(({ source }) => source).join('|'), 'gi');

/** What differs on every run of anything. Each repetition is bounded, to stay linear. */
const NOISE = anyOf(
  /<system-reminder>[^<]{0,2000}<\/system-reminder>/,
  // Clock times, with their date, also as they are written in a file's name.
  /20\d\d[-/]?[01]\d[-/]?[0-3]\d[T _-]\d\d[-:_.]?\d\d(?:[-:_.]?\d\d(?:[.,_-]\d{1,9})?)?/,
  /\d\d?:\d\d:\d\d(?:[.,]\d{1,9})?|\b1\d{9}(?:\d{3}|\.\d{1,9})?\b/,
  // Durations, with a unit or after a label.
  /(?:\d[\d.]{0,20} ?(?:[nµμum]?s|m|h|secs?|mins?|(?:milli)?seconds?|minutes?|毫?秒|分[钟鐘]?)(?![a-z]) ?){1,3}/,
  /(?=\d)(?<=(?:duration|time|elapsed|took)\w{0,10}\W{1,4})\d[\d.:e-]{0,20}/,
  // The process, and what an agent adds around its output.
  /(?:\bp?pid|\bpgid|\bprocess(?: id)?|\(node|session[ _]id|token[ _]count)\W{1,4}\d{1,10}/,
  /(?:chunk[ _]id|with id|(?:shell|task|job)_?id)\W{1,4}[\w-]{1,40}|tool-results[\\/]{1,2}[\w-]{1,60}/,
);

/** In a success these may be what was asked for, such as a new commit or the next record. In a failure they are not. */
const NOISE_IN_FAILURE = anyOf(
  /(?:\/var\/folders\/[\w+-]{1,40}\/[\w+-]{1,40}\/T|[\\/]te?mp)[\\/]{1,2}[\w.-]{1,80}(?:\/pytest-\d{1,9})?/,
  /\b(?:tmp|temp)[\w.-]{4,40}|\d[\d_.-]{0,30}\.(?:log|tmp|dmp)\b|\.log\.\d{1,9}/,
  /\b(?:request|req|trace|span|correlation|run|build|job|session|thread|worker|error|ray)[ _-]?id\W{1,4}[\w-]{1,64}/,
  /\b(?:seed|attempt|retry|goroutine|thread|worker)\W{1,4}\d{1,20}|\[\d{3,7}\]|==\d{3,7}==|' \(\d{3,8}\) panicked/,
  /\bline \d{1,6}: {1,6}\d{3,7} (?=Seg|Abort|Kill)|(?:localhost|127\.0\.0\.1|\[::1?\]):[3-6]\d{4}/,
  // Dates, speeds and memory.
  /\d{4}-\d\d-\d\d|\b\d\d:\d\d\b(?!:)|\d[\d.]{0,12} ?[kmg]i?b\/s|(?:memory|heap|rss)\W{1,4}\d[\d.]{0,12}/,
  // UUIDs, addresses, hashes, and any other word in which letters and digits take turns.
  /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|\b0x[\da-f]{6,16}|\b(?=\d{0,63}[a-f])[\da-f]{7,64}\b/,
  /\b[a-z]{2,8}_(?=[a-z]{0,40}\d{1,20}[a-z])[a-z\d]{8,64}\b/,
);

const ALL_NOISE = anyOf(NOISE, NOISE_IN_FAILURE);
/** Padding changes with the width of the times and ids beside it. */
const PADDING = /[\s=]{2,}/g;

/** A result without its noise. Tests that run side by side report in any order, so a failure's lines are sorted. */
export function resultKey(text: string, hasFailed: boolean): string {
  const lines = text
    .replace(hasFailed ? ALL_NOISE : NOISE, '')
    .split('\n')
    .map((line) => line.replace(PADDING, ' ').trim())
    .filter(Boolean);
  return (hasFailed ? lines.sort() : lines).join('\n');
}
