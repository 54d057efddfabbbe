// Builds the site and its service worker. With --base it is for a sub-path, and --out puts it elsewhere than dist/.
import { parseArgs } from 'node:util';

const { values } = parseArgs({
  options: { base: { type: 'string', default: '/' }, out: { type: 'string', default: 'dist' } },
});

process.env.ASTRO_TELEMETRY_DISABLED = '1';
const { build } = await import('astro');
await build({ base: `/${values.base}/`.replace(/\/+/g, '/'), outDir: values.out, logLevel: 'warn' });
console.log(`Built ${values.out}/`);
