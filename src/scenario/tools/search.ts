import { linesOf, resolvePath } from '../engine/workspace.ts';
import { z } from '../format/zod.ts';
import { globMatcher, regularExpression } from './patterns.ts';
import { clip, defineTool, textParameter, ToolError, type ToolContext } from './tool.ts';

const folder = textParameter('Where to look. Default: the whole workspace.').optional();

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

export const glob = defineTool({
  kind: 'search',
  parameters: z.object({ pattern: textParameter('For example **/*.md'), path: folder }),
  descriptions: {
    short: 'List the files whose names match a pattern.',
    full: `List the files whose paths match a pattern, one to a line, in alphabetical order and relative to the project folder.
* stands for any part of one name, ** for any number of folders, ? for one character and {a,b} for either choice. A pattern with no slash, such as *.csv, is tried against file names at every depth. Hidden files are included and folders are not listed. It looks at names only; to search inside files, use grep.`,
  },
  shorthand: ['pattern'],
  run(context, { pattern, path }) {
    const found = filesIn(context, path, pattern).map((file) => context.workspace.relative(file));
    return clip(found.join('\n')) || 'No files found';
  },
});

export const grep = defineTool({
  kind: 'search',
  parameters: z.object({
    pattern: textParameter('A regular expression.'),
    path: folder,
    include: textParameter('Only files with names like this.').optional(),
  }),
  descriptions: {
    short: 'Find the lines that match a pattern, across files.',
    full: `Search inside files with a regular expression. The result gives the number of matching lines, then each file with its matching lines and their numbers.
The pattern is tried against one line at a time, and is case-sensitive unless it starts with (?i). Look-around and back-references are not available. Put a backslash before brackets, dots and other special characters that you mean literally.
Narrow the search with path, which names a folder or one file, and include, a glob such as *.mjs. Finding a line here does not count as reading its file.`,
  },
  shorthand: ['pattern'],
  run(context, { pattern, path, include }) {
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
    if (!total) return 'No matches found';
    return clip([`Found ${total} ${total === 1 ? 'match' : 'matches'}`, ...sections].join('\n\n'));
  },
});
