// Writes the benchmark's logs. Each comes with the totals that a reader must find in it.
import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { dshFrame } from '../unit/logs/kit.js';
import { streamedZipOf } from '../unit/logs/zip-kit.js';
import { conversation, randomOf } from './conversation.js';
import { writers } from './writers.js';

const FLUSH_PIECES = 5000;

/** `megabytes` is the size of the text. A path that ends in .zstd gets one frame for each batch of rows. */
export function writeLog(path, format, megabytes, seed = 1) {
  const random = randomOf(seed);
  const write = writers[format](random);
  const isArray = format === 'messages';
  const totals = { turns: 0, requests: 0, 'tool-calls': 0, 'total-sent': 0 };
  const pieces = [];
  const flush = () => appendFileSync(path, Buffer.concat(pieces.splice(0)));
  let textBytes = 0;

  writeFileSync(path, '');
  for (const step of conversation(random)) {
    for (const rows of write(step)) {
      if (!rows.length) continue;
      const lines = rows.map((row) => JSON.stringify(row));
      const text = Buffer.from(isArray ? (textBytes ? ',' : '[') + lines.join(',') : `${lines.join('\n')}\n`);
      textBytes += text.length;
      if (pieces.push(path.endsWith('.zstd') ? dshFrame(text) : text) === FLUSH_PIECES) flush();
    }
    totals.turns += step.prompt ? 1 : 0;
    totals.requests++;
    totals['tool-calls'] += step.calls.length;
    totals['total-sent'] += step.usage.cached + step.usage.fresh;
    if (textBytes >= megabytes * 1e6 && !step.calls.length) break;
  }
  if (isArray) {
    pieces.push(Buffer.from(']'));
    // An array holds no usage, so its total is an estimate that no generator knows.
    delete totals['total-sent'];
  }
  flush();
  return { path, textBytes, totals };
}

/** A dsh session as its export button saves it. */
export function writeZip(path, megabytes) {
  const log = writeLog(path, 'dsh', megabytes);
  writeFileSync(path, streamedZipOf({ 'session.jsonl': readFileSync(path) }));
  return log;
}

/** Claude Code sessions, fifty to a project. */
export function writeFolder(path, sessions, megabytes) {
  const logs = Array.from({ length: sessions }, (_, index) => {
    const project = join(path, `project-${Math.floor(index / 50)}`);
    mkdirSync(project, { recursive: true });
    return writeLog(join(project, `${index}.jsonl`), 'claude-code', megabytes / sessions, index + 1);
  });
  const sum = (value) => logs.reduce((total, log) => total + value(log), 0);
  const totals = Object.fromEntries(Object.keys(logs[0].totals).map((key) => [key, sum((log) => log.totals[key])]));
  return { path, textBytes: sum((log) => log.textBytes), totals, sessions };
}
