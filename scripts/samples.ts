/** Writes public/samples: the sample scenarios, played and then logged as each real tool would log them. */
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { constants, createZstdCompress } from 'node:zlib';
import { parseDocument } from 'yaml';
import { scenarioProblemText } from '../src/i18n/scenario-problems.ts';
import { playScenario } from '../src/machines/play-scenario.ts';
import { exportClaudeCode } from '../src/scenario/export/claude-code.ts';
import { exportCodex } from '../src/scenario/export/codex.ts';
import { exportDsh } from '../src/scenario/export/dsh.ts';
import type { ExportedFile } from '../src/scenario/export/events.ts';
import { exportMessages } from '../src/scenario/export/messages.ts';
import { zipExport } from '../src/scenario/export/zip.ts';
import type { Run } from '../src/scenario/run.ts';

/** Each is `<name>.<format>.<extension>`, and comes from the scenario `sample-<name>.yaml`. */
export const SAMPLES = [
  'repair.dsh.jsonl.zstd',
  'repair.claude-code.jsonl',
  'repair.messages.json',
  'long.dsh.jsonl.zstd',
  'loop.codex.jsonl',
  'cache-miss.claude-code.jsonl',
  'compaction.dsh.jsonl.zstd',
  'subagent.dsh.zip',
  'personal-data.claude-code.jsonl',
];

const DEEPSEEK = { model: 'deepseek-flash', contextWindow: 1_000_000, cache: { block: 64, expiry: '6h' } };
const ANTHROPIC = {
  model: 'claude-sonnet-4-6',
  contextWindow: 200_000,
  cache: { block: 4, minimum: 1024, expiry: '5m', writes: true },
};
const OPENAI = { model: 'gpt-5.4', contextWindow: 258_400, cache: { block: 128, minimum: 1024, expiry: '10m' } };

const FIRST_START_MS = Date.UTC(2026, 11, 14, 7, 41, 23, 517);
const BETWEEN_STARTS_MS = 91_237_411;

function only<File extends ExportedFile>([file, ...others]: File[]): File {
  if (!file || others.length) throw new Error('A sample must be one file; one with a subagent needs dsh.zip.');
  return file;
}

/** Streaming leaves the size out of the header, which then reads 28b52ffd0458, as dsh's does. */
function frame(batch: string): Promise<Buffer> {
  const compressor = createZstdCompress({ params: { [constants.ZSTD_c_checksumFlag]: 1 } });
  compressor.write(batch, () => compressor.end());
  return buffer(compressor);
}

const framed = async (batches: readonly string[]) => Buffer.concat(await Promise.all(batches.map(frame)));

type Writer = (run: Run, folder: string) => string | Uint8Array | Promise<Uint8Array>;

const FORMATS = new Map<string, [provider: object, Writer]>([
  ['dsh.jsonl.zstd', [DEEPSEEK, (run, folder) => framed(only(exportDsh(run, folder)).batches)]],
  // A ZIP holds local time, so a local date gives the same bytes in every time zone.
  ['dsh.zip', [DEEPSEEK, (run, folder) => zipExport(exportDsh(run, folder), new Date(2026, 11, 28, 12))]],
  ['claude-code.jsonl', [ANTHROPIC, (run, folder) => only(exportClaudeCode(run, folder)).text]],
  ['codex.jsonl', [OPENAI, (run, folder) => only(exportCodex(run, folder)).text]],
  ['messages.json', [DEEPSEEK, (run) => only(exportMessages(run)).text]],
]);

export async function makeSample(file: string): Promise<{ run: Run; bytes: Buffer }> {
  const [name, ...suffix] = file.split('.');
  const [provider, write] = FORMATS.get(suffix.join('.')) ?? [];
  if (!provider || !write) throw new Error(`${file} does not name a format.`);
  const source = new URL(`../src/content/scenarios/sample-${name}.yaml`, import.meta.url);
  const document = parseDocument(readFileSync(source, 'utf8'));
  for (const [key, value] of Object.entries(provider)) document.set(key, value);
  const startMs = FIRST_START_MS + SAMPLES.indexOf(file) * BETWEEN_STARTS_MS;
  const played = await playScenario(document.toString({ lineWidth: 0 }), 'en', startMs);
  if (!played.ok) {
    throw new Error(played.problems.map((problem) => `${file}: ${scenarioProblemText('en', problem)}`).join('\n'));
  }
  const [run] = played.playable.runs;
  return { run, bytes: Buffer.from(await write(run, played.playable.folder)) };
}

if (import.meta.main) {
  const made = new Map<string, Buffer>();
  for (const file of SAMPLES) made.set(file, (await makeSample(file)).bytes);
  const folder = new URL('../public/samples/', import.meta.url);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  for (const [file, bytes] of made) {
    writeFileSync(new URL(file, folder), bytes);
    console.log(`public/samples/${file}: ${bytes.length} bytes`);
  }
}
