import mdx from '@astrojs/mdx';
import svelte from '@astrojs/svelte';
import { defineConfig } from 'astro/config';
import { target } from './scripts/browsers.mjs';
import { codeSplitting, styleSheets } from './scripts/chunks.mjs';
import { delivery } from './scripts/delivery.mjs';
import { oneFile } from './scripts/one-file.mjs';
import { sitePolicy } from './scripts/policy.mjs';
import { workerScripts } from './scripts/worker-scripts.mjs';

export default defineConfig({
  integrations: [mdx(), svelte(), delivery()],
  vite: {
    build: {
      cssTarget: target,
      // The engine, the shell and a package's code are each one large chunk on purpose, and are loaded only when needed.
      chunkSizeWarningLimit: 2500,
    },
    environments: {
      prerender: { build: { rolldownOptions: { output: { codeSplitting: styleSheets } } } },
      client: { build: { rolldownOptions: { output: { codeSplitting } } } },
    },
    plugins: [
      workerScripts(),
      oneFile({
        'src/components/viewer/samples.ts': 'src/components/one-file/samples.ts',
        'src/workers/engine-code.ts': 'src/components/one-file/engine-code.ts',
      }),
    ],
  },
  trailingSlash: 'always',
  devToolbar: { enabled: false },
  // Code is highlighted by components/course/build/highlight.ts, in the site's own colours.
  markdown: { syntaxHighlight: false },
  security: { csp: sitePolicy },
});
