export const questionQueries = {};
