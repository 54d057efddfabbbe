// Builds what the package ships: the site, and the command line as JavaScript that Node 20 runs.
// npm also runs this after installing a checkout's own packages, when nothing is being packed.
import { execSync } from 'node:child_process';
import { resolve } from 'node:path';

const { npm_command: command, INIT_CWD: startedIn = '.' } = process.env;
const isInstallingCheckout = command !== 'pack' && command !== 'publish' && resolve(startedIn) === resolve('.');

// `npm pack` prints the archive's name on standard output, and scripts rely on that.
if (!isInstallingCheckout) execSync('npm run -s build && npm run -s build:cli', { stdio: ['ignore', 2, 2] });
