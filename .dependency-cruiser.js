const core = ['session', 'outline', 'logs', 'scenario', 'analysis'];
/** What runs anywhere: in a page, a Worker and Node. */
const logic = [...core, 'machines', 'runs', 'marking'];

/** Each folder of `src`, with the folders that it may import. All may import the list of languages and the number formats. */
const layers = {
  session: [],
  outline: [],
  logs: ['session'],
  scenario: ['session', 'outline'],
  analysis: ['session'],
  machines: core,
  runs: [...core, 'machines'],
  marking: core,
  i18n: core,
  workers: logic,
  cli: [...logic, 'workers', 'i18n'],
  components: [...logic, 'workers', 'i18n', 'styles'],
  offline: ['components'],
  layouts: [...logic, 'i18n', 'components', 'offline'],
};

/** Each folder of `src/components` may import those before it. */
const components = ['ui', 'views', 'stage', 'viewer', 'share', 'course', 'one-file', 'studio'];

const rule = (name, from, to) => ({ name, severity: 'error', from, to });
const anyOf = (folders, under = '') => `^src/${under}(${folders.join('|')})/`;

export default {
  forbidden: [
    ...Object.entries(layers).map(([folder, allowed]) =>
      rule(
        `imports-of-${folder}`,
        { path: anyOf([folder]) },
        { path: '^src/', pathNot: [anyOf([folder, ...allowed]), '^src/i18n/(locales|format).ts$'] },
      ),
    ),
    ...components.map((folder, index) =>
      rule(
        `imports-of-${folder}`,
        { path: anyOf([folder], 'components/') },
        { path: '^src/components/', pathNot: anyOf(components.slice(0, index + 1), 'components/') },
      ),
    ),
    rule('nothing-imports-a-widget', { pathNot: '^src/content/' }, { path: '^src/content/.*/widget/' }),
    rule(
      'lessons-stand-apart',
      { path: '^(src/content/[^/]+/[^/]+)/' },
      { path: '/content/.*/widget/', pathNot: '^$1/' },
    ),
    rule('logic-runs-anywhere', { path: anyOf(logic) }, { path: 'node_modules/(svelte|astro)/' }),
    rule('logic-needs-no-node', { path: anyOf([...logic, 'workers']) }, { dependencyTypes: ['core'] }),
    rule('views-only-draw', { path: '^src/components/views/' }, { path: anyOf(['logs', 'machines', 'workers']) }),
    rule('no-cycles', {}, { circular: true }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
};
