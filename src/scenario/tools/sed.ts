import { linesOf, resolvePath } from '../engine/workspace.ts';
import { TOOL_LIMITS } from '../limits.ts';
import { complain, unsupported, withFlags, type Command, type Shell } from './command.ts';
import { regularExpression, type Pattern } from './patterns.ts';

const SUBSTITUTION = /^s([/|#,:@])((?:\\.|(?!\1)[^\\])+)\1((?:\\.|(?!\1)[^\\])*)\1([gI]*)$/;
const ESCAPES: Readonly<Record<string, string>> = { n: '\n', t: '\t' };

/** Without -E, these characters are special only after a backslash: the reverse of every other dialect. */
const fromBasic = (pattern: string): string =>
  pattern.replace(/\[\^?\]?[^\]]*\]|\\?[+?(){}|]|\\./g, (piece) => {
    if (/^[+?(){}|]$/.test(piece)) return `\\${piece}`;
    return /^\\[+?(){}|]$/.test(piece) ? piece.slice(1) : piece;
  });

/** The new text, or undefined once it has outgrown any workspace. */
function substitute(text: string, expression: Pattern, replacement: string, isGlobal: boolean): string | undefined {
  let result = '';
  for (const line of linesOf(text)) {
    let done: number | undefined;
    for (const matcher of expression.matches(line)) {
      // sed skips an empty match that touches the match before it.
      if (matcher.end() === done) continue;
      result += line.slice(done, matcher.start());
      for (const [piece, escaped] of replacement.matchAll(/&|\\(.)|[^&\\]+/g)) {
        if (escaped === undefined) result += piece === '&' ? matcher.group(0) : piece;
        else result += /\d/.test(escaped) ? (matcher.group(Number(escaped)) ?? '') : (ESCAPES[escaped] ?? escaped);
        if (result.length > TOOL_LIMITS.workspaceCharacters) return undefined;
      }
      done = matcher.end();
      if (!isGlobal) break;
    }
    result += `${line.slice(done)}\n`;
  }
  return text.endsWith('\n') ? result : result.slice(0, -1);
}

function rewrite(shell: Shell, file: string, change: (text: string) => string | undefined): number {
  const path = resolvePath(shell.cwd, file);
  const text = shell.workspace.read(path);
  if (text === undefined) return complain(shell, `sed: can't read ${file}: No such file or directory`, 2);
  if (shell.isReadOnly) return complain(shell, `sed: couldn't edit ${file}: Read-only file system`, 4);
  const changed = change(text);
  if (changed === undefined || shell.workspace.obstacle(path, changed.length)) {
    return complain(shell, `sed: couldn't write ${file}: No space left on device`, 4);
  }
  shell.workspace.write(path, changed);
  shell.touched.add(path);
  return 0;
}

/** One substitution, in place. */
export const sed: Command = (words) => {
  const [flags, [script = '', ...files]] = withFlags('sed', words, 'iE');
  const [, , pattern, replacement = '', options = ''] = SUBSTITUTION.exec(script) ?? [];
  if (!flags.includes('i') || flags.includes('iE') || !pattern || !files.length || /\\[ULEul]/.test(replacement)) {
    throw unsupported('this form of sed');
  }
  const expression = regularExpression(flags.includes('E') ? pattern : fromBasic(pattern), options.includes('I'));
  const groups = [...replacement.matchAll(/\\(.)/g)].map(([, escaped]) => Number(escaped));
  const change = (text: string) => substitute(text, expression, replacement, options.includes('g'));
  return (shell) =>
    groups.some((group) => group > expression.groupCount)
      ? complain(shell, "sed: invalid reference on `s' command's RHS", 1)
      : Math.max(...files.map((file) => rewrite(shell, file, change)));
};
