import { parse } from 'shell-quote';
import { resolvePath } from '../engine/workspace.ts';
import { z } from '../format/zod.ts';
import { TOOL_LIMITS } from '../limits.ts';
import { unsupported, type Action, type Shell } from './command.ts';
import { COMMANDS } from './commands.ts';
import { globMatcher } from './patterns.ts';
import { clip, defineTool, textParameter, ToolError } from './tool.ts';

/** The names that a glob stands for. With none, bash passes the pattern on. */
function expand({ workspace, cwd }: Shell, pattern: string): string[] {
  const matches = globMatcher(pattern.replaceAll('**', '*'));
  const names = workspace.below(cwd).flatMap((path) => {
    const steps = path.slice(cwd.length + 1).split('/');
    return steps.map((_, index) => steps.slice(0, index + 1).join('/'));
  });
  const isHidden = (name: string) => /(^|\/)\./.test(name);
  const found = [...new Set(names)].filter((name) => matches(name) && isHidden(name) === isHidden(pattern));
  return found.length ? found : [pattern];
}

/** shell-quote takes these for plain text, where bash would act on them or refuse. */
function requirePlainLine(line: string): void {
  const limit = TOOL_LIMITS.commandCharacters;
  if (line.length > limit) throw unsupported(`a command of more than ${limit} characters`);
  const live = line.replace(/\\[^]|'[^']*'|"(?:\\[^]|[^"\\])*"/g, (piece) =>
    piece.startsWith('"') && /`|\$[\w({]/.test(piece.replace(/\\[^]/g, '')) ? '$' : '',
  );
  if (/[`$]/.test(live)) throw unsupported('variables or substitutions');
  if (/['"]/.test(live)) throw unsupported('a command with an unclosed quote');
  if (live.replace(/&&\s+/g, '').includes('\n')) throw unsupported('several lines');
}

function actionsOf(shell: Shell, line: string): Action[] {
  requirePlainLine(line);
  const commands: string[][] = [[]];
  for (const entry of parse(line, (name) => (name ? undefined : '$'))) {
    if (typeof entry === 'string') commands.at(-1)?.push(entry);
    else if ('comment' in entry) continue;
    else if (entry.op === 'glob') commands.at(-1)?.push(...expand(shell, entry.pattern));
    else if (entry.op === '&&') commands.push([]);
    else throw unsupported(`"${entry.op}"`);
  }
  return commands.map(([name = '', ...words]) => {
    const command = COMMANDS.get(name);
    if (!command) throw unsupported(name ? `"${name}"` : 'an empty command');
    return command(words);
  });
}

/** A command that fails, such as a test run with failures, is still a call that worked. */
export const bash = defineTool({
  kind: 'command',
  parameters: z.object({
    command: textParameter('The command line.'),
    description: textParameter('What it is for, in a few words.'),
    workdir: textParameter('The folder to run it in.').optional(),
  }),
  descriptions: {
    short: 'Run a shell command and return what it printed.',
    full: `Run a command line in the project folder, or in workdir. Each call starts afresh. The result is what the command printed, then anything it wrote to standard error, then its exit code if that is not 0. Very long output loses its middle.
This shell is small. It knows node --test with optional file names, npm test, ls with -a or -R, cat, pwd, and sed -i with one s/old/new/ substitution. Join commands with && to run each only if the one before succeeded. There are no pipes, redirections, variables or network.
Prefer read, edit, glob and grep for working with files. Give a description that lets the person judge the command at a glance, since they may be asked to approve it.`,
  },
  shorthand: ['command', 'description'],
  async run(context, { command, workdir = '.' }) {
    const cwd = resolvePath(context.workspace.folder, workdir);
    if (!context.workspace.isFolder(cwd)) throw new ToolError('FS_NOT_FOUND', `cannot run in "${cwd}": not found`);
    const shell: Shell = { ...context, cwd, output: { stdout: '', stderr: '' } };
    let exitCode = 0;
    for (const action of actionsOf(shell, command.trim())) exitCode ||= await action(shell);

    const { stdout, stderr } = shell.output;
    const sections = [stdout, stderr && `[stderr]\n${stderr}`, exitCode ? `[exit code: ${exitCode}]` : ''];
    const join = (text: string, next: string) => (text === '' || text.endsWith('\n') ? text : `${text}\n`) + next;
    return clip(sections.filter(Boolean).reduce(join, '')) || '(no output)';
  },
});
