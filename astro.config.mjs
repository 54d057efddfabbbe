import mdx from '@astrojs/mdx';
import svelte from '@astrojs/svelte';
import { defineConfig } from 'astro/config';
import { codeSplitting } from './scripts/chunks.mjs';
import { oneFile } from './scripts/one-file.mjs';

export default defineConfig({
  integrations: [mdx(), svelte()],
  vite: {
    // The engine is one large chunk on purpose, and is loaded only when it is needed.
    build: { chunkSizeWarningLimit: 1500 },
    environments: { client: { build: { rolldownOptions: { output: { codeSplitting } } } } },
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
