import { build } from 'vite';

await build({
  configFile: false,
  publicDir: false,
  logLevel: 'warn',
  build: {
    ssr: true,
    outDir: 'bin/cli',
    target: 'node20',
    rolldownOptions: {
      input: ['src/cli/main.ts', 'src/cli/scenario/check-worker.ts'],
      output: {
        // The chunk that starts the Worker looks for it in its own folder.
        chunkFileNames: '[name]-[hash].js',
        banner: ({ name }) => (name === 'main' ? '#!/usr/bin/env node' : ''),
      },
    },
  },
});
