import picomatch from 'picomatch/posix.js';
import { RE2JS, RE2JSException } from 're2js';
import { TOOL_LIMITS } from '../limits.ts';
import { ToolError } from './tool.ts';

/** Matching takes time in proportion to the text and to this, which counted repeats can blow up. */
const LARGEST_PROGRAM = 1_000;

const rejected = (reason: string) => new ToolError('SEARCH_INVALID_PATTERN', `pattern rejected: ${reason}`);

function requireShort(pattern: string): void {
  const limit = TOOL_LIMITS.patternCharacters;
  if (pattern.length > limit) throw rejected(`it is longer than ${limit} characters`);
}

function compile(source: string, flags = 0): RE2JS {
  try {
    const expression = RE2JS.compile(source, flags);
    if (expression.programSize() > LARGEST_PROGRAM) throw rejected('it is too complex');
    return expression;
  } catch (error) {
    throw error instanceof RE2JSException ? rejected(error.message) : error;
  }
}

/** RE2 never backtracks, so no pattern can hang. Like ripgrep, it has no look-around or back-references. */
export function regularExpression(pattern: string, ignoresCase = false): RE2JS {
  requireShort(pattern);
  return compile(pattern, ignoresCase ? RE2JS.CASE_INSENSITIVE : 0);
}

/** picomatch's look-aheads. They only rule out empty, `.` and `..` names, which no workspace path has. */
const NAME_GUARDS = /\(\?=\.\)|\(\?!(?:\(\?:\^\|\\\/\))?\\\.\{\d,\d\}\(\?:\\\/\|\$\)\)/g;

/** picomatch translates the glob and RE2 runs it: as a native expression, `*a*a*a*a*a*a*b` backtracks for hours. */
export function globMatcher(pattern: string): (path: string) => boolean {
  requireShort(pattern);
  if (pattern === '') throw rejected('it is empty');
  const { source } = picomatch.makeRe(pattern, { dot: true, noextglob: true, nonegate: true });
  const expression = compile(source.replace(NAME_GUARDS, ''));
  return (path) => expression.test(path);
}
