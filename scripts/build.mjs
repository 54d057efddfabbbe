// Builds the site and its service worker. With --base it is for a sub-path, and --out puts it elsewhere than dist/.
import { parseArgs } from 'node:util';
import { generateSW } from 'workbox-build';

const { values } = parseArgs({
  options: { base: { type: 'string', default: '/' }, out: { type: 'string', default: 'dist' } },
});

process.env.ASTRO_TELEMETRY_DISABLED = '1';
const { build } = await import('astro');
await build({ base: `/${values.base}/`.replace(/\/+/g, '/'), outDir: values.out, logLevel: 'warn' });

const { count, size, warnings } = await generateSW({
  swDest: `${values.out}/sw.js`,
  globDirectory: values.out,
  globPatterns: ['**/*'],
  // Pages load the samples as modules.
  globIgnores: ['samples/!(*.js)'],
  maximumFileSizeToCacheInBytes: 8e6,
  dontCacheBustURLsMatching: /^_astro\//,
  // The query holds the step and the choices, and never changes which page it is.
  ignoreURLParametersMatching: [/./],
  // The first version serves the open page at once. A later one waits until every tab has closed.
  clientsClaim: true,
  skipWaiting: false,
  inlineWorkboxRuntime: true,
  sourcemap: false,
});
if (warnings.length) throw new Error(warnings.join('\n'));
console.log(`Built ${values.out}/: ${count} files, ${(size / 1e6).toFixed(1)} MB.`);
