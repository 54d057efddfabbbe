import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { listen } from '../../../src/cli/listen.ts';
import { requireWritable } from '../../../src/cli/scenario/workspace-folder.ts';
import { siteServer } from '../../../src/cli/serve-site.ts';
import { DONE, oneTurn, yamlOf } from '../scenario/support.js';

let folder;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'serve-'));
  return () => rmSync(folder, { recursive: true, force: true });
});

function put(path, text) {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), text);
}

function portOf(server) {
  onTestFinished(() => server.close());
  return listen(server, 0);
}

describe('the site', () => {
  async function start() {
    put('404.html', 'Not here');
    put('en/index.html', 'First');
    put('_astro/a.js', 'a');
    const port = await portOf(siteServer(folder));
    return async (path, headers) => {
      // Left to itself, fetch would answer a condition with "no-cache".
      const response = await fetch(`http://127.0.0.1:${port}${path}`, { headers, cache: 'force-cache' });
      return { status: response.status, text: await response.text(), ...Object.fromEntries(response.headers) };
    };
  }

  test('serves files that are replaced, removed and added under it', async () => {
    const get = await start();
    expect(await get('/_astro/a.js')).toMatchObject({ text: 'a', 'cache-control': 'max-age=31536000, immutable' });
    rmSync(folder, { recursive: true });
    expect(await get('/en/')).toMatchObject({ status: 404, text: expect.stringContaining('being rebuilt') });
    put('404.html', 'Gone');
    put('en/index.html', 'A longer page');
    put('_astro/b.js', 'b');
    for (const path of ['/en/', '/en']) {
      expect(await get(path)).toMatchObject({ status: 200, text: 'A longer page', 'cache-control': 'no-cache' });
    }
    expect(await get('/_astro/b.js')).toMatchObject({ status: 200, text: 'b' });
    expect(await get('/_astro/a.js')).toMatchObject({ status: 404, text: 'Gone' });
  });

  test('tells a new file from an old one of the same size and date', async () => {
    const get = await start();
    const backdate = () => utimesSync(join(folder, 'en/index.html'), 0, 0);
    backdate();
    const headers = { 'if-none-match': (await get('/en/')).etag };
    expect((await get('/en/', headers)).status).toBe(304);
    put('en/index.html', 'Later');
    backdate();
    expect(await get('/en/', headers)).toMatchObject({ status: 200, text: 'Later' });
  });

  test('survives a file that comes and goes while it is asked for', async () => {
    const get = await start();
    const answers = [];
    for (let round = 0; round < 200; round++) {
      put('_astro/a.js', 'a');
      const answer = get('/_astro/a.js');
      for (let turn = 0; turn < round % 10; turn++) await new Promise(setImmediate);
      rmSync(join(folder, '_astro/a.js'));
      answers.push(await answer);
    }
    const wrong = answers.filter(({ status, text, etag }) =>
      status === 200 ? text !== 'a' : text !== 'Not here' || etag,
    );
    expect(wrong).toEqual([]);
  });

  test('keeps hidden files to itself', async () => {
    const get = await start();
    put('.env', 'private');
    expect(await get('/.env')).toMatchObject({ status: 404, text: 'Not here' });
  });
});

describe('a scenario’s workspace', () => {
  function commandFor(files, { port = 0, workspace = 'work' } = {}) {
    put('s.yaml', yamlOf(oneTurn([DONE], { files })));
    const args = ['scenario', 'serve', 's.yaml', '--port', port, '--workspace', workspace];
    return [process.execPath, [resolve('src/cli/main.ts'), ...args], { env: { INIT_CWD: folder }, encoding: 'utf8' }];
  }

  function expectRefusal(command, message) {
    expect(spawnSync(...command)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(message) });
    expect(readdirSync(folder)).toEqual(['s.yaml']);
  }

  test('is written, once the server has its port', async () => {
    const files = { 'src/a.md': 'A', '.gitignore': 'B', '.github/git/config': 'C', HEAD: 'D' };
    expectRefusal(commandFor(files, { port: await portOf(createServer()) }), /is in use/);
    const child = spawn(...commandFor(files));
    onTestFinished(() => child.kill());
    await once(child.stdout, 'data');
    for (const [path, text] of Object.entries(files))
      expect(readFileSync(join(folder, 'work', path), 'utf8')).toBe(text);
  });

  test.each([
    ['a name that is too long', { [`${'字'.repeat(90)}.md`]: '' }, {}, /\.md cannot be written\. Its name is too long/],
    ['git’s own files', { '.git/config': '' }, {}, /^\.git\/config cannot be written/],
    ['a path out of the folder', { '../up.md': '' }, {}, /^s\.yaml:\d+/],
    ['two names that the disk takes for one', { '\ud800': '', '\ud801': '' }, {}, /another file/],
    ['a folder name that is too long', {}, { workspace: 'w'.repeat(300) }, /name is too long/],
    ['a folder that exists', {}, { workspace: '.' }, /does not exist yet/],
  ])('leaves nothing behind for %s', (_, files, options, message) => {
    expectRefusal(commandFor({ 'a.md': 'A', ...files }, options), message);
  });

  test.each([
    '.git',
    'lib/.GiT/hooks/pre-commit',
    '.git./config',
    '.git . /config',
    '.git::$INDEX_ALLOCATION/config',
    'GIT~1/config',
    '.g\u200cit\ufeff/config',
    '.gıt/config',
    '.hg/hgrc',
    'bare/HEAD',
    '.. /up.md',
    'a/.../up.md',
  ])('refuses %j', (path) => {
    expect(() => requireWritable({ files: { 'bare/refs/a': '', [path]: '' } })).toThrow(`${path} cannot be written`);
  });
});
