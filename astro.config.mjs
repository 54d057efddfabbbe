import mdx from '@astrojs/mdx';
import svelte from '@astrojs/svelte';
import { defineConfig } from 'astro/config';
import { oneFile } from './scripts/one-file.mjs';

/** Small modules that most pages share. As a file each, they weigh more in imports and headers than in code. */
const groups = [
  {
    name: 'page',
    test: /preload-helper|src.(i18n.(locales|format)|session.lookup|components.\w+.(links|query|cue|address|progress))\.ts$/,
  },
  { name: 'figures', test: /src.(analysis.(requests.request-map|cost.cost)|session.(spans|usage|turns))\.ts$/ },
];

export default defineConfig({
  integrations: [mdx(), svelte()],
  vite: {
    // The engine is one large chunk on purpose, and is loaded only when it is needed.
    build: { chunkSizeWarningLimit: 1500 },
    environments: { client: { build: { rolldownOptions: { output: { codeSplitting: { groups } } } } } },
    plugins: [
      oneFile({
        'src/components/viewer/samples.ts': 'src/components/one-file/samples.ts',
      }),
    ],
  },
  trailingSlash: 'always',
  devToolbar: { enabled: false },
  // Code is highlighted by components/lesson/highlight.ts, in the site's own colours.
  markdown: { syntaxHighlight: false },
  security: {
    csp: {
      directives: [
        "default-src 'none'",
        "connect-src 'none'",
        // Only a Worker started from a blob inherits this policy. 'self' is for the service worker, which sees no log.
        "worker-src 'self' blob:",
        "img-src 'self' data: blob:",
        "base-uri 'none'",
        "form-action 'none'",
      ],
      scriptDirective: { resources: ["'self'", "'wasm-unsafe-eval'"] },
      styleDirective: {
        resources: [
          { resource: "'self'", kind: 'element' },
          { resource: "'unsafe-inline'", kind: 'attribute' },
        ],
      },
    },
  },
});
