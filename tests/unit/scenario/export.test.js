import { expect, test } from 'vitest';
import { figuresOf } from '../../../src/analysis/figures.ts';
import { readFiles } from '../../../src/logs/read-files.ts';
import { exportClaudeCode } from '../../../src/scenario/export/claude-code.ts';
import { exportCodex } from '../../../src/scenario/export/codex.ts';
import { exportDsh } from '../../../src/scenario/export/dsh.ts';
import { exportMessages } from '../../../src/scenario/export/messages.ts';
import { fileOf } from '../logs/kit.js';
import { DONE, playable, readBack, textsOf } from './support.js';

const edit = { file_path: 'a', old_string: 'x', new_string: 'y' };
const subagent = { description: 'Look', prompt: 'Read a.', replies: [{ calls: [{ read: 'a' }] }, { say: 'It is x.' }] };

/** Everything that a scenario can express, on the path where the edit is refused. */
const { runs } = await playable({
  files: { a: 'x' },
  tools: ['read', 'edit', 'subagent'],
  policy: { edit: 'ask' },
  sessionTitle: 'All of it',
  turns: [
    {
      user: 'One 🧮',
      context: 'Notes.',
      replies: [
        { httpError: 503 },
        { think: 'Hm.', say: 'Reading.', calls: [{ read: 'a' }, { read: { rawArguments: '{' } }], outcome: 'failed' },
        { calls: [{ edit }], ifDenied: [{ say: 'Left alone.' }] },
        DONE,
      ],
    },
    { user: 'Two', replies: [{ calls: [{ subagent }], stopTurn: true }] },
    { user: 'Three', replies: [{ httpError: 402 }] },
    { compact: 'So far.', system: 'Be brief.', user: 'Four', replies: [DONE] },
  ],
});
const run = runs[1];
const back = (files) => readBack(files.map(({ path, text }) => [path, text]));
const usages = ({ session }, role) =>
  session.threads
    .filter((thread) => thread.role === role)
    .flatMap(({ requests }) => requests.map(({ inputTokens, usage }) => [inputTokens, usage.cacheRead, usage.output]));

test.each([exportDsh, exportClaudeCode, exportCodex])('$name reads back as the same session', async (write) => {
  const read = await back(write(run, '/w'));
  expect(figuresOf(read.session)).toMatchObject({ turns: 4, requests: 5, toolCalls: 4, compactions: 1 });
  for (const role of ['main', 'subagent']) expect(usages(read, role)).toEqual(usages(run, role));
  for (const text of ['One 🧮', 'Four']) expect(textsOf(read, 'user')).toContain(text);
  expect(textsOf(read, 'result')).toContain('It is x.');
});

test.each([exportDsh, exportClaudeCode, exportCodex])(
  'every file of $name says that it is estimated',
  async (write) => {
    const files = write(run, '/w');
    const withoutHeader = { path: 'cut', text: files[0].text.replace(/.*\n/, '') };
    for (const { path, text } of [...files, withoutHeader]) {
      const { recordings } = await readFiles([fileOf(path, text)]);
      expect(recordings[0].session.usageBasis).toBe('estimated');
    }
  },
);

test("dsh's log also keeps the endings, approvals, failed attempts and auxiliary requests", async () => {
  const { session, content } = await back(exportDsh(run, '/w'));
  expect(session.turns.map(({ end }) => end)).toEqual(['completed', 'aborted', 'error', 'completed']);
  expect(figuresOf(session)).toMatchObject({ failedAttempts: 2, auxiliaryRequests: 2, toolErrors: 2 });
  expect(session.calls[2]).toMatchObject({ outcome: 'denied', approval: 'rejected' });
  const sent = ({ threads }) => threads[0].requests.map(({ messagesSent }) => messagesSent);
  expect(sent(session)).toEqual(sent(run.session));
  expect(content.title).toBe('All of it');
});

test("dsh's rows are numbered without a gap, and their times never go back", () => {
  const [, ...rows] = exportDsh(run, '/w')[0].text.trim().split('\n').map(JSON.parse);
  const seqs = rows.flatMap(({ seq, seq0, data }) => seq ?? (data.texts ?? data.args).map((_, index) => seq0 + index));
  const times = rows.map(({ time, time0 }) => time ?? time0);
  expect(seqs).toEqual([...seqs.keys()]);
  expect(times).toEqual(times.toSorted((a, b) => a - b));
});

test('a messages array holds only what the last request carried', () => {
  const { messages, tools } = JSON.parse(exportMessages(run)[0].text);
  expect(messages.map(({ content }) => content)).toEqual([
    'Be brief.',
    expect.stringMatching(/So far/),
    'Four',
    'Done.',
  ]);
  expect(tools).toHaveLength(3);
});
