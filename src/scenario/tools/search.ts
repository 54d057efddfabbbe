import { linesOf, resolvePath } from '../engine/workspace.ts';
import type { Arguments } from './definitions.ts';
import { globMatcher, regularExpression } from './patterns.ts';
import { ToolError, type ToolContext } from './tool.ts';

/** The files at or below `given`. As in ripgrep, a glob with no slash is matched against names at any depth. */
function filesIn({ workspace }: ToolContext, given = '.', pattern?: string): string[] {
  const root = resolvePath(workspace.folder, given);
  if (workspace.read(root) !== undefined) return [root];
  if (!workspace.isFolder(root)) throw new ToolError('FS_NOT_FOUND', `cannot search "${root}": not found`);
  if (pattern === undefined) return workspace.below(root);
  const matches = globMatcher(pattern);
  const start = (path: string) => (pattern.includes('/') ? root.length : path.lastIndexOf('/')) + 1;
  return workspace.below(root).filter((path) => matches(pattern.startsWith('/') ? path : path.slice(start(path))));
}

export function glob(context: ToolContext, { pattern, path }: Arguments<'glob'>): string {
  const found = filesIn(context, path, pattern).map((file) => context.workspace.relative(file));
  return found.join('\n') || 'No files found';
}

export function grep(context: ToolContext, { pattern, path, include }: Arguments<'grep'>): string {
  const { workspace, touched } = context;
  const expression = regularExpression(pattern);
  let total = 0;
  const sections = filesIn(context, path, include).flatMap((file) => {
    const hits = linesOf(workspace.read(file) ?? '').flatMap((line, index) =>
      expression.test(line) ? [`Line ${index + 1}: ${line}`] : [],
    );
    if (!hits.length) return [];
    total += hits.length;
    touched.add(file);
    return [`${workspace.relative(file)}\n${hits.join('\n')}`];
  });
  return total ? [`Found ${total} ${total === 1 ? 'match' : 'matches'}`, ...sections].join('\n\n') : 'No matches found';
}
