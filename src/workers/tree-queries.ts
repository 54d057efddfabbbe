export const treeQueries = {};
