import { changedFiles, namedFiles } from '../analysis/calls/changed-files.ts';
import { statisticsOf } from '../analysis/statistics.ts';
import { searchExcerpt, searchRows } from '../analysis/tree/tree-search.ts';
import type { Recording } from '../session/types.ts';

export const treeQueries = {
  changedFiles,
  namedFiles,
  searchRows,
  searchExcerpt,
  // It needs no text, but it reads the whole session, and the page has a tree to draw meanwhile.
  statistics: ({ session }: Recording) => statisticsOf(session),
};
