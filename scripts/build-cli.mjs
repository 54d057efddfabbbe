import { build } from 'vite';
import { SHELL_STUBS } from './worker-scripts.mjs';

await build({
  configFile: false,
  publicDir: false,
  logLevel: 'warn',
  // Installing just-bash would bring 95 MB. Its build for browsers, with what that imports, is all that is used.
  ssr: { noExternal: ['just-bash', 'sprintf-js', 'diff'] },
  resolve: { alias: { turndown: SHELL_STUBS.turndown } },
  build: {
    ssr: true,
    outDir: 'bin/cli',
    target: 'node20',
    rolldownOptions: {
      input: ['src/cli/main.ts', 'src/cli/log-thread.ts', 'src/cli/scenario/check-worker.ts'],
      output: {
        // The chunk that starts a Worker looks for it in its own folder.
        chunkFileNames: '[name]-[hash].js',
        banner: ({ name }) => (name === 'main' ? '#!/usr/bin/env node' : ''),
      },
    },
  },
});
