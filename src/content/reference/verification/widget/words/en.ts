export default {
  version: (version: string) => `Compared with dsh ${version}.`,
  columns: ['Run', 'Steps', 'HTTP requests', 'Tool calls (failed)', 'Tests passing'],
  cases: {
    repair: 'Lesson 1’s repair',
    parallel: 'Parallel calls',
    'edit-before-read': 'An edit before a read',
    'failed-match': 'An edit that fails to match',
  } as Record<string, string>,
  matched: 'In every run, these matched:',
  checks: {
    steps: 'The steps, and the tool calls in each.',
    outcomes: 'Which calls worked and which failed.',
    results: 'The text of each file tool’s result, word for word, and each command’s exit code.',
    files: 'Every file at the end.',
    tests: 'The tests before and after, in our sandbox and in the real node --test.',
    log: 'The messages and tokens of each request, as our viewer reads them in dsh’s log and as the server saw them.',
    auxiliary: 'The title request, in the log and at the server.',
  } as Record<string, string>,
};
