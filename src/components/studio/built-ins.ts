const FOLDER = '/src/content/scenarios/';
const files = import.meta.glob<string>('/src/content/scenarios/*.yaml', { query: '?raw', import: 'default' });

/** Each built-in scenario by name, with a function that imports its text. The course's own come before the samples. */
export const builtIns = new Map(
  Object.entries(files)
    .map(([path, load]) => [path.slice(FOLDER.length, -'.yaml'.length), load] as const)
    .sort(([a], [b]) => Number(a.startsWith('sample-')) - Number(b.startsWith('sample-'))),
);
