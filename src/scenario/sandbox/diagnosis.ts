/** Tells an error that kept a test from running from one that merely failed it, and finds where it lies. */
import { literally } from '#session/patterns.ts';
import type { Files } from '../engine/workspace.ts';
import { excerpt } from '../format/problems.ts';
import { WHOLE_TEXT, type Breakdown, type FilePosition } from './report.ts';

export interface Import {
  readonly importer: string;
  /** As it was written. */
  readonly specifier: string;
  /** The workspace path or the built-in module that it stands for. */
  readonly target: string;
}

export interface Thrown {
  /** The error's name and message. */
  readonly message: string;
  readonly stack: string;
  /** Whether it came before the tests could begin. */
  readonly isLoading: boolean;
  /** The test that was running, or else its file. */
  readonly near: FilePosition;
}

/** What Node gives to every file, and the sandbox does not. */
const NODE_GLOBALS = new Set([
  ...['require', 'module', 'exports', '__dirname', '__filename', 'process', 'global', 'Buffer', 'Intl', 'fetch'],
  ...['URL', 'URLSearchParams', 'TextEncoder', 'TextDecoder', 'structuredClone', 'performance', 'crypto'],
  ...['AbortController', 'atob', 'btoa'],
]);

/** What word processors and Chinese keyboards put in place of JavaScript's punctuation. */
const TYPOGRAPHY = /[‘’“”–—。「」\uff01-\uff5e]/;

/** QuickJS counts a column in code points. */
function offsetAt(text: string, line: number, column: number): number {
  const lines = text.split('\n', line);
  const before = [...(lines.pop() ?? '')].slice(0, column - 1).join('');
  return [...lines, before].join('\n').length;
}

/** The innermost frame of a stack that is in the workspace. */
export function positionIn(files: Files, stack: string): FilePosition | undefined {
  for (const [, file = '', line, column] of stack.matchAll(/^ +at (?:[^/\n]* \()?\/(.+):(\d+):(\d+)\)?$/gm)) {
    const text = files.get(file);
    if (text !== undefined) return { file, offset: offsetAt(text, Number(line), Number(column)) };
  }
  return undefined;
}

/** Comments turned to spaces, so that a search finds only code, at its true offset. */
const withoutComments = (text: string): string =>
  text.replace(/(?<=^|\s)(?:\/\/.*|\/\*[^]*?(?:\*\/|$))/g, (comment) => ' '.repeat(comment.length));

const word = (name: string): string => `(?<![\\w$])${literally(name)}(?![\\w$])`;

/** QuickJS gives no position for what goes wrong between modules, so the text is searched. */
function search(files: Files, file: string, pattern: string): FilePosition {
  return { file, offset: new RegExp(pattern).exec(withoutComments(files.get(file) ?? ''))?.index ?? WHOLE_TEXT };
}

function importFault(message: string, files: Files, imports: readonly Import[]): Breakdown | undefined {
  const quoted = ({ specifier }: Import) => `['"\`]${literally(specifier)}['"\`]`;
  const [, verb, absent] = /^Error: Cannot (find module|import) '(.*?)'(?:$|: this)/.exec(message) ?? [];
  const failed = imports.findLast(({ target }) => target === absent || target === `node:${absent}`);
  if (absent && failed) {
    const position = search(files, failed.importer, `(?<=(?:from|import)[\\s(]{0,9})${quoted(failed)}`);
    return { ...position, why: verb === 'import' ? 'unavailable' : 'missing-file', found: excerpt(failed.specifier) };
  }

  const [, name, from] = /^SyntaxError: Could not find export '(.*?)' in module '\/?(.*)'$/.exec(message) ?? [];
  if (!name) return undefined;
  const asked = name === 'default' ? `(?:${word(name)}|(?<=import\\s)[\\w$])` : word(name);
  const positions = imports
    .filter(({ target }) => target === from)
    .map((each) => search(files, each.importer, `${asked}(?=[^'"]{0,2000}${quoted(each)})`));
  const position = positions.find(({ offset }) => offset !== WHOLE_TEXT) ?? positions[0];
  return position && { ...position, why: 'missing-export', found: excerpt(name) };
}

/** Where a file that was being imported could not be parsed, if that is what happened. */
function unparsed(
  { message, stack, near }: Thrown,
  files: Files,
  imports: readonly Import[],
): FilePosition | undefined {
  if (!message.startsWith('SyntaxError: ')) return undefined;
  // Only the parser's own frame names no function.
  if (/^ +at \//.test(stack)) return positionIn(files, stack);
  const frame = positionIn(files, stack);
  const [, line, column] = /^ +at <input>:(\d+):(\d+)/.exec(stack) ?? [];
  if (line && frame?.file.endsWith('.json')) {
    return { file: frame.file, offset: offsetAt(files.get(frame.file) ?? '', Number(line), Number(column)) };
  }
  const [, exported] = /^SyntaxError: exported variable '(.*)' does not exist$/.exec(message) ?? [];
  if (!exported) return undefined;
  return search(files, imports.at(-1)?.target ?? near.file, `(?<=export\\s*\\{[^}]{0,2000})${word(exported)}`);
}

export function diagnose(thrown: Thrown, files: Files, imports: readonly Import[]): Breakdown | undefined {
  const { message, stack, isLoading, near } = thrown;
  const position = positionIn(files, stack) ?? near;
  if (/^InternalError: |^SyntaxError: stack overflow/.test(message)) return { ...position, why: 'memory' };

  const link = importFault(message, files, imports);
  if (link) return link;

  const slip = unparsed(thrown, files, imports);
  if (slip) {
    const character = files.get(slip.file)?.[slip.offset] ?? '';
    if (TYPOGRAPHY.test(character)) return { ...slip, why: 'typography', found: character };
    return { ...slip, why: 'syntax', found: excerpt(message.slice('SyntaxError: '.length)) };
  }

  const [, name] = /^ReferenceError: '(.*)' is not defined$/.exec(message) ?? [];
  if (name && NODE_GLOBALS.has(name)) return { ...position, why: 'unavailable', found: name };
  // In the code under test, an undefined name is a bug that the test has found.
  if (name && (isLoading || position.file === near.file))
    return { ...position, why: 'undefined-name', found: excerpt(name) };

  // A file of bare assertions is one test, and fails as it loads.
  if (!isLoading || message.startsWith('AssertionError: ')) return undefined;
  return { ...position, why: 'throws', found: excerpt(message) };
}
