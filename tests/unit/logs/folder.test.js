import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { diskFiles } from '../../../src/cli/disk-files.ts';
import { LIMITS } from '../../../src/logs/limits.ts';
import { failingSource } from '../../../src/logs/source.ts';
import * as claude from '../formats/claude-code-rows.js';
import { bothWays, folderOf } from './folder-kit.js';
import { endlessFile, fileOf, jsonLines } from './kit.js';
import { relatives } from './relatives.js';
import { zipOf } from './zip-kit.js';

const rowsOf = (id, ...prompts) =>
  claude.log(
    [id, ...prompts].flatMap((said) => claude.exchange(said, 10)),
    { sessionId: id, prefix: id, cwd: `/work/${id}` },
  );
const logOf = (id, ...prompts) => fileOf(`${id}.jsonl`, jsonLines(rowsOf(id, ...prompts)));
const digest = ({ session, content }) => ({ project: content.project, turns: session.turns.length });
const rowsIn = ({ sessions }) => sessions.map(({ row }) => row);

/** Counts how often the file is read from its start. */
function counted({ path, source }) {
  const file = { path, reads: 0 };
  const chunks = (start, end) => ((file.reads += Number(end === source.size)), source.chunks(start, end));
  return Object.assign(file, { source: { ...source, chunks } });
}

describe('reading apart gives what reading together gives', () => {
  async function check(files) {
    const { apart, together, opened, shown, keys } = await bothWays(files);
    expect(apart).toEqual(together);
    expect(opened).toEqual(together.recordings.map((recording) => ({ recording, hasChanged: false })));
    expect(shown).toEqual(new Map(keys.map((key, index) => [key, together.recordings[index]])));
  }

  test('for the samples', () => check(diskFiles(['.'], 'public/samples')));

  const number = fc.nat(1000);
  const fate = fc.constantFrom(...Array(8).fill('whole'), 'absent', 'cut', 'ruined', 'unreadable', 'zipped');
  const placed = fc.record({ step: fc.tuple(number, number, number, number), fate, folder: fc.nat(5) });

  test(
    'for forks, resumes, subagents and copies, wherever they lie and whatever is damaged',
    () =>
      fc.assert(
        fc.asyncProperty(fc.array(placed, { maxLength: 20, size: 'max' }), fc.boolean(), async (logs, isZipCut) => {
          const zipped = {};
          const files = relatives(logs.map(({ step }) => step)).flatMap(({ name, rows }, index) => {
            const { fate, folder } = logs[index];
            const [path, text] = [
              `${['a', 'b', 'c', 'a/0/subagents', 'b/1/subagents', 'z'][folder]}/${name}`,
              jsonLines(rows),
            ];
            if (fate === 'zipped') zipped[path] = text;
            if (fate === 'zipped' || fate === 'absent') return [];
            if (fate === 'unreadable') return { path, source: failingSource(new Error()) };
            return fileOf(path, { whole: text, cut: text.slice(0, -20), ruined: text.slice(0, 20) }[fate]);
          });
          const zip = zipOf(zipped);
          await check([...files, fileOf('more.zip', isZipCut ? zip.subarray(0, zip.length / 2) : zip)]);
        }),
        { numRuns: 400 },
      ),
    60_000,
  );
});

describe('the work', () => {
  test('is one reading of each file that is related to no other, even by a title', async () => {
    const title = { type: 'summary', summary: 'Found', leafUuid: 'a1' };
    const files = [logOf('a'), fileOf('b.jsonl', jsonLines([title, ...rowsOf('b')])), logOf('c')].map(counted);
    const outcome = await folderOf(files, { digest: ({ content }) => content.title, smallBytes: 10_000 }).read();
    expect(rowsIn(outcome)).toEqual(['Found', undefined, undefined]);
    expect(files.map(({ reads }) => reads)).toEqual([2, 1, 1]);
  });

  test('is one reading and no thread for a small drop, opening included', async () => {
    const files = [logOf('a'), logOf('b'), { ...logOf('a'), path: 'copy' }].map(counted);
    const folder = folderOf(files, { digest, cores: 8, smallBytes: undefined });
    for (const { key } of (await folder.read()).sessions) expect(await folder.open(key)).toHaveProperty('recording');
    expect([files.map(({ reads }) => reads), folder.threads.started]).toEqual([[1, 1, 1], 0]);
  });

  test('is shared among all cores for a large drop, with progress that ends at the total', async () => {
    const files = Array.from({ length: 1500 }, (_, n) => logOf(`s${n}-`));
    let last;
    const folder = folderOf(files, { digest, cores: 3, smallBytes: undefined, onProgress: (now) => (last = now) });
    expect(new Set(rowsIn(await folder.read()).map(({ project }) => project)).size).toBe(1500);
    expect(folder.threads.started).toBe(2);
    const totalBytes = files.reduce((bytes, { source }) => bytes + source.size, 0);
    expect(last).toEqual({ doneBytes: totalBytes, totalBytes });
  });

  test.each([
    [100, 0],
    [3000, 1],
  ])('of %d sessions goes to %d leaner threads in place of the first', async (length, started) => {
    const files = Array.from({ length }, (_, n) => logOf(`s${n}-`));
    const folder = folderOf(files, { digest, smallBytes: undefined });
    folder.threads.areLeaner = true;
    expect([rowsIn(await folder.read()).length, folder.threads.started]).toEqual([length, started]);
  });

  test('goes on after a fault in one session', async () => {
    const faulty = (recording) => (digest(recording).project === '/work/a' ? null.row : digest(recording));
    expect(await folderOf([logOf('a'), logOf('b')], { digest: faulty }).read()).toMatchObject({
      sessions: [{ row: { project: '/work/b' } }],
      passedOver: [{ path: 'a.jsonl', problem: { code: 'crashed' }, isLoss: true }],
    });
  });
});

describe('opening a session whose file has since', () => {
  async function opened(change) {
    const files = [logOf('a'), logOf('b')];
    const folder = folderOf(files, { digest });
    const [a, b] = (await folder.read()).sessions;
    files[0] = { ...files[0], source: change };
    const result = await folder.open(a.key);
    expect(await folder.open(b.key)).toMatchObject({ hasChanged: false });
    return result;
  }

  test('grown shows all of it, and says so', async () => {
    const { recording, hasChanged } = await opened(logOf('a', 'more').source);
    expect([recording.session.turns.length, hasChanged]).toEqual([2, true]);
  });

  test.each([
    ['gone', failingSource({ name: 'NotFoundError' }), 'vanished'],
    ['been refused', failingSource({ name: 'NotReadableError' }), 'unreadable'],
    ['been emptied', fileOf('', '').source, 'unreadable'],
  ])('%s gives the reason', async (_, source, code) => {
    expect(await opened(source)).toEqual({ problem: { code } });
  });
});

describe('limits', () => {
  const large = (name, size) => endlessFile(name, jsonLines(rowsOf(name)), '{}\n', size);
  const overLimit = (limit) => ({ code: 'over-limit', limit, most: LIMITS[limit] });

  test.each([0, undefined])(
    'a session that is too large is refused unread, and the others open (%s)',
    async (smallBytes) => {
      const file = large('huge', 25e9);
      const outcome = await folderOf([logOf('a'), file, logOf('z')], { digest, smallBytes }).read();
      expect(rowsIn(outcome)).toHaveLength(2);
      expect(outcome.passedOver).toEqual([{ path: 'huge', problem: overLimit('textBytes'), isLoss: true }]);
      expect(file.bytesRead).toBeLessThan(LIMITS.probeBytes);
    },
  );

  test('more than 20 GB of logs is refused from their sizes', async () => {
    const files = Array.from({ length: 11 }, (_, n) => large(`${n}`, 1.9e9));
    expect((await folderOf(files, { digest, smallBytes: undefined }).read()).problems).toEqual([
      overLimit('dropBytes'),
    ]);
    for (const file of files) expect(file.bytesRead).toBeLessThan(LIMITS.probeBytes);
  });

  test('so is 20 GB of small logs, though their reading starts before the listing ends', async () => {
    let askedBytes = 0;
    const { source } = logOf('a', ...Array(20).fill('more'));
    async function* chunks(start, end) {
      askedBytes += end - start;
      await new Promise(setImmediate);
      yield* source.chunks(start, end);
    }
    const files = Array.from({ length: 2600 }, (_, n) => ({ path: `${n}`, source: { size: 7.9e6, chunks } }));
    const { problems } = await folderOf(files, { digest, smallBytes: undefined }).read();
    expect(problems).toEqual([overLimit('dropBytes')]);
    expect(askedBytes).toBeLessThan(LIMITS.dropBytes / 100);
  });

  test('other files do not count toward that', async () => {
    const video = endlessFile('video', '', '\0\x01\x02', 30e9);
    expect(rowsIn(await folderOf([logOf('a'), video], { digest }).read())).toHaveLength(1);
  });
});
