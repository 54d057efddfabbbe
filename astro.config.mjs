import mdx from '@astrojs/mdx';
import svelte from '@astrojs/svelte';
import { defineConfig } from 'astro/config';

export default defineConfig({
  integrations: [mdx(), svelte()],
  trailingSlash: 'always',
  devToolbar: { enabled: false },
  // Code is highlighted by components/lesson/highlight.ts, in the site's own colours.
  markdown: { syntaxHighlight: false },
  security: {
    csp: {
      directives: [
        "default-src 'none'",
        "connect-src 'none'",
        // Only a Worker started from a blob inherits this policy, so no other kind may start.
        'worker-src blob:',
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
