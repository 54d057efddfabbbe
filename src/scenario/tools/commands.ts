import { parseJson } from '#session/json.ts';
import { resolvePath } from '../engine/workspace.ts';
import { z } from '../format/zod.ts';
import { TOOL_LIMITS } from '../limits.ts';
import type { TestReport } from '../sandbox/report.ts';
import { isTestFile } from '../sandbox/run-tests.ts';
import { complain, unsupported, withFlags, type Command, type Shell } from './command.ts';
import { sed } from './sed.ts';

const pwd: Command = (words) => {
  if (words.length) throw unsupported('pwd with arguments');
  return ({ output, cwd }) => {
    output.stdout += `${cwd}\n`;
    return 0;
  };
};

const cat: Command = (words) => {
  const [, files] = withFlags('cat', words, '');
  if (!files.length) throw unsupported('cat with no file');
  const print = (shell: Shell, file: string): number => {
    const path = resolvePath(shell.cwd, file);
    const text = shell.workspace.read(path);
    const reason = shell.workspace.isFolder(path) ? 'Is a directory' : 'No such file or directory';
    if (text === undefined) return complain(shell, `cat: ${file}: ${reason}`, 1);
    if (shell.output.stdout.length > TOOL_LIMITS.workspaceCharacters)
      return complain(shell, 'cat: write error: output limit reached', 1);
    shell.output.stdout += text;
    shell.touched.add(path);
    return 0;
  };
  return (shell) => files.reduce((code, file) => Math.max(code, print(shell, file)), 0);
};

function listFolder(shell: Shell, name: string, flags: string, hasHeading: boolean): string[] {
  const folder = resolvePath(shell.cwd, name);
  const children = shell.workspace.below(folder).map((path) => path.slice(folder.length + 1).replace(/\/.*/, ''));
  const shown = [...new Set(children)].filter((child) => /[aA]/.test(flags) || !child.startsWith('.')).sort();
  const lines = [...(hasHeading ? [`${name}:`] : []), ...(flags.includes('a') ? ['.', '..'] : []), ...shown];
  const inner = flags.includes('R') ? shown.filter((child) => shell.workspace.isFolder(`${folder}/${child}`)) : [];
  return [
    lines.map((line) => `${line}\n`).join(''),
    ...inner.flatMap((child) => listFolder(shell, `${name.replace(/\/$/, '')}/${child}`, flags, true)),
  ];
}

/** There is no -l: the workspace has no owners or dates to show. */
const ls: Command = (words) => {
  const [flags, given] = withFlags('ls', words, '1aAR');
  const names = given.length ? given.toSorted() : ['.'];
  return (shell) => {
    const { workspace, cwd, output } = shell;
    const files = names.filter((name) => workspace.read(resolvePath(cwd, name)) !== undefined);
    const folders = names.filter((name) => workspace.isFolder(resolvePath(cwd, name)));
    const listings = folders.flatMap((name) => listFolder(shell, name, flags, names.length > 1 || flags.includes('R')));
    output.stdout += [...(files.length ? [`${files.join('\n')}\n`] : []), ...listings].join('\n');
    const missing = names.filter((name) => !files.includes(name) && !folders.includes(name));
    return missing.reduce((_, name) => complain(shell, `ls: cannot access '${name}': No such file or directory`, 2), 0);
  };
};

/** The lines of Node's own reporter, without timings and stack traces. */
function reportText({ results, skipped }: TestReport): string {
  const failures = results.filter(({ passed }) => !passed);
  const lines = [
    ...results.map(({ name, passed }) => `${passed ? '✔' : '✖'} ${name}`),
    `ℹ tests ${results.length + skipped}`,
    `ℹ pass ${results.length - failures.length}`,
    `ℹ fail ${failures.length}`,
    ...(skipped ? [`ℹ skipped ${skipped}`] : []),
    ...(failures.length ? ['', '✖ failing tests:'] : []),
    ...failures.flatMap(({ name, message = '' }) => ['', `✖ ${name}`, message.replace(/^(?=.)/gm, '  ')]),
  ];
  return `${lines.join('\n')}\n`;
}

const node: Command = ([flag, ...files]) => {
  if (flag !== '--test' || files.some((file) => file.startsWith('-'))) throw unsupported('node except as node --test');
  return async (shell) => {
    const { workspace, cwd } = shell;
    const missing = files.find((file) => workspace.read(resolvePath(cwd, file)) === undefined);
    if (missing) return complain(shell, `Could not find '${missing}'`, 1);
    const paths = files.length
      ? [...new Set(files.map((file) => resolvePath(cwd, file)))].sort()
      : workspace.below(cwd).filter((path) => isTestFile(path.slice(cwd.length + 1)));
    const report = await shell.runTests(
      workspace.files,
      paths.map((path) => workspace.relative(path)),
    );
    for (const path of paths) shell.touched.add(path);
    shell.output.stdout += reportText(report);
    return report.results.every(({ passed }) => passed) ? 0 : 1;
  };
};

const MANIFEST = z.object({ scripts: z.object({ test: z.string() }) });

const npm: Command = (words) => {
  if (!['test', 't', 'run test'].includes(words.join(' '))) throw unsupported('npm except as npm test');
  return (shell) => {
    const manifest = MANIFEST.safeParse(parseJson(shell.workspace.read(`${shell.cwd}/package.json`) ?? ''));
    if (!manifest.success) return complain(shell, 'npm error Missing script: "test"', 1);
    const script = manifest.data.scripts.test;
    if (!/^node --test( [\w./-]+)*$/.test(script)) throw unsupported('a test script other than node --test');
    shell.output.stdout += `\n> ${script}\n\n`;
    return node(script.split(' ').slice(1))(shell);
  };
};

export const COMMANDS = new Map(Object.entries({ pwd, cat, ls, sed, node, npm }));
