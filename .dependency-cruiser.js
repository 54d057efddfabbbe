/** Each folder of `src`, with the folders that it may import. */
const core = ['session', 'logs', 'scenario', 'analysis'];
const layers = {
  session: [],
  logs: ['session'],
  scenario: ['session'],
  analysis: ['session'],
  machines: core,
  i18n: core,
  runs: [...core, 'machines'],
  workers: [...core, 'machines', 'runs'],
  cli: [...core, 'machines', 'runs', 'i18n'],
  components: [...core, 'machines', 'runs', 'workers', 'i18n'],
};
/** The list of languages is the one file of `i18n` that these may import too. */
const needLocales = ['scenario', 'runs', 'workers'];
const LOCALES = '^src/i18n/locales\\.ts$';

export default {
  forbidden: [
    ...Object.entries(layers).map(([folder, allowed]) => ({
      name: `imports-of-${folder}`,
      severity: 'error',
      from: { path: `^src/${folder}/` },
      to: {
        path: '^src/',
        pathNot: [`^src/(${[folder, ...allowed].join('|')})/`, ...(needLocales.includes(folder) ? [LOCALES] : [])],
      },
    })),
    {
      name: 'logic-runs-anywhere',
      severity: 'error',
      from: { path: `^src/(${[...core, 'machines'].join('|')})/` },
      to: { path: 'node_modules/(svelte|astro)/' },
    },
    {
      name: 'logic-needs-no-node',
      severity: 'error',
      from: { path: `^src/(${[...core, 'machines', 'workers'].join('|')})/` },
      to: { dependencyTypes: ['core'] },
    },
    {
      name: 'session-views-only-draw',
      severity: 'error',
      from: { path: '^src/components/views/' },
      to: { path: '^src/(logs|machines|workers)/' },
    },
    { name: 'no-cycles', severity: 'error', from: {}, to: { circular: true } },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
};
