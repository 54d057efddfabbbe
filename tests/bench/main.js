// npm run bench -- [PART-OF-A-CASE-NAME | LOG-FILE]...
// Exits with 1 if a target is missed. docs/performance.md gives the method.
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { startSite } from './browser.js';
import { cases, fileCase } from './cases.js';

function casesFor(argument) {
  const path = resolve(process.env.INIT_CWD ?? '.', argument);
  if (statSync(path, { throwIfNoEntry: false })?.isFile()) return [[argument, fileCase(path)]];
  const matching = Object.entries(cases).filter(([name]) => name.includes(argument));
  if (matching.length) return matching;
  console.error(`"${argument}" is neither a file nor part of a case's name: ${Object.keys(cases).join(', ')}.`);
  process.exit(2);
}

const wanted = process.argv.slice(2);
const chosen = new Map(wanted.length ? wanted.flatMap(casesFor) : Object.entries(cases));
const site = await startSite();
console.log(`Chromium ${site.version}, Node ${process.versions.node}, ${cpus().length} × ${cpus()[0].model}`);

try {
  for (const [name, run] of chosen) {
    console.log(`\n${name}`);
    const folder = mkdtempSync(join(tmpdir(), 'agent-loop-lab-bench-'));
    const rows = await run(site, join(folder, 'log')).finally(() => rmSync(folder, { recursive: true }));
    for (const { what, measured, target, holds } of rows) {
      const verdict = target ? `   ${target.padEnd(10)}${holds ? 'ok' : 'MISSED'}` : '';
      console.log(`  ${what.padEnd(34)}${measured.padStart(12)}${verdict}`);
      if (holds === false) process.exitCode = 1;
    }
  }
} finally {
  await site.stop();
}
