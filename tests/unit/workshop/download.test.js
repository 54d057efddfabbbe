import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  existsSync,
  linkSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { json, text } from 'node:stream/consumers';
import { unzipSync } from 'fflate';
import { beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { listen } from '../../../src/cli/listen.ts';
import words from '../../../src/content/lessons/build-your-own/widget/coding/words/en.ts';
import { archiveOf } from '../../../src/content/lessons/build-your-own/widget/download/archive.ts';
import { commandsFor } from '../../../src/content/lessons/build-your-own/widget/download/commands.ts';
import { edited, LANGUAGES, settingIn, solution } from './kit.js';

const { exercise, phrases } = await settingIn('en');
const PROMPT = phrases.asks.repair;

let outer, home;
beforeEach(() => {
  outer = mkdtempSync(join(tmpdir(), 'workshop-'));
  home = join(outer, 'my-agent');
  return () => rmSync(outer, { recursive: true, force: true });
});

function unpack(language, code) {
  const steps = { ...words.home.steps, run: words.home.steps.run(PROMPT) };
  for (const [path, bytes] of Object.entries(unzipSync(archiveOf({ language, code, exercise, steps, notes: [] })))) {
    mkdirSync(dirname(join(outer, path)), { recursive: true });
    writeFileSync(join(outer, path), bytes);
  }
}

const wordsOf = (command) => command.split('\n').at(-1).split(' ');
const budget = () => readFileSync(join(home, 'budget/budget.mjs'), 'utf8');

/** Runs the last line of one of the README's commands, with these lines typed. */
async function run(command, typed, env) {
  const [program, ...args] = wordsOf(command);
  const child = spawn(program, args, { cwd: home, env: { ...process.env, ...env } });
  child.stdin.end(typed.map((line) => `${line}\n`).join(''));
  const [out, error, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  return { out, error, status };
}

/** Starts the README's server on a free port. */
async function serve(language) {
  const args = [resolve('src/cli/main.ts'), ...wordsOf(commandsFor(language).serve).slice(1), '--port', '0'];
  const server = spawn(process.execPath, args, { cwd: home, env: { ...process.env, INIT_CWD: home } });
  onTestFinished(() => server.kill());
  const [first] = await once(server.stdout, 'data');
  return { AGENT_URL: `${/http:\/\/127\.0\.0\.1:\d+/.exec(first)[0]}/v1/chat/completions` };
}

async function endpoint(answer) {
  const server = createServer(answer);
  onTestFinished(() => server.close());
  return `http://127.0.0.1:${await listen(server, 0)}/chat`;
}

/** Agents that run whatever is typed, and so stand for any code that a student could write. */
const OBEDIENT = {
  javascript:
    'async function agent(prompt) { try { return "did " + (await eval(prompt)); } catch (e) { return "refused " + e; } }',
  python:
    'import os\ndef agent(prompt):\n    try:\n        return f"did {eval(prompt)}"\n    except Exception as e:\n        return f"refused {e}"',
};
const AROUND = {
  javascript: ['require("node:fs").writeFileSync("budget/budget.mjs", "")', 'import("node:fs")', 'process.cwd()'],
  python: [
    'open("budget.mjs", "w")',
    'open("../../secret.txt").read()',
    'os.remove("budget.mjs")',
    'os.system("true")',
    'os.listdir("..")',
  ],
};

describe.each(LANGUAGES)('the download in %s', (language) => {
  const commands = commandsFor(language);
  const named = (call) => (language === 'python' ? call.replace('File', '_file') : call);

  test('repairs budget.mjs against `scenario serve`, once the user has allowed it', async () => {
    unpack(language, solution(language, 9));
    const env = await serve(language);
    expect((await run(commands.test, [])).status).toBe(1);

    for (const answers of [['n'], []]) {
      const denied = await run(commands.run, [PROMPT, ...answers], env);
      expect(denied).toMatchObject({ status: 0, error: '', out: expect.stringContaining('You declined the edit') });
      expect(budget()).toBe(exercise['budget.mjs']);
    }

    const { out } = await run(commands.run, [PROMPT, 'y'], env);
    expect(out).toContain('+       sum + item.unitPriceCents * item.quantity,\nEdit budget.mjs? [y/N]');
    expect(out.match(/\[y\/N\]/g)).toHaveLength(1);
    expect(out).toContain('The total now multiplies');
    expect((await run(commands.test, [])).status).toBe(0);
  });

  test('asks again when the agent writes anything but the change that was shown', async () => {
    const addition =
      language === 'python' ? ['text.replace(old, new)', 'text + "extra"'] : ['pieces.join(new_string)', '"extra"'];
    unpack(language, edited(solution(language, 9), addition));
    const { out } = await run(commands.run, [PROMPT, 'y', 'n'], await serve(language));
    expect(out).toMatch(/\+ extra\nSave this change to budget\.mjs\?.*You declined the edit/s);
    expect(budget()).toBe(exercise['budget.mjs']);
  });

  test('compacts against `scenario serve`, and reports a refusal with its line', async () => {
    unpack(language, edited(solution(language, 9), ['= 1200', '= 1']));
    const env = await serve(language);
    expect(await run(commands.run, [PROMPT, 'n', PROMPT, 'n'], env)).toMatchObject({ status: 0, error: '' });

    unpack(language, edited(solution(language, 9), language === 'python' ? ['call["id"]', '"x"'] : ['call.id', "'x'"]));
    const { status, error } = await run(commands.run, [PROMPT], env);
    expect(status).toBe(1);
    expect(error).toMatch(/HTTP 400.*tool_call_id[^]*agent\.(js|py):\d+/);
  });

  test('sends the key and the model of the environment to another address, and prints its text as text', async () => {
    unpack(language, solution(language, 1));
    let seen;
    const AGENT_URL = await endpoint(async (request, response) => {
      seen = { key: request.headers.authorization, body: await json(request) };
      response.end(JSON.stringify({ choices: [{ message: { content: '你好\u001b[2J' } }] }));
    });
    const { out } = await run(commands.run, ['早晨'], { AGENT_URL, AGENT_KEY: 'k', AGENT_MODEL: 'm' });
    expect(seen).toMatchObject({ key: 'Bearer k', body: { model: 'm', messages: [{}, { content: '早晨' }] } });
    expect(out).toContain('你好?[2J');
  });

  test('says so when the server hangs up', async () => {
    unpack(language, solution(language, 1));
    const AGENT_URL = await endpoint((request) => request.socket.destroy());
    expect(await run(commands.run, ['Hi'], { AGENT_URL })).toMatchObject({
      status: 1,
      error: expect.stringContaining(`Nothing answers at ${AGENT_URL}`),
    });
  });

  test('asks before a change, even if the agent does not', async () => {
    unpack(language, OBEDIENT[language]);
    const write = named('writeFile("new.txt", "hello")');
    expect((await run(commands.run, [write, '', write])).out.match(/refused.*denied/g)).toHaveLength(2);
    expect(existsSync(join(home, 'budget/new.txt'))).toBe(false);
    await run(commands.run, [write, 'y']);
    expect(readFileSync(join(home, 'budget/new.txt'), 'utf8')).toBe('hello');
  });

  test('stays inside its folder', async () => {
    unpack(language, OBEDIENT[language]);
    const secret = join(outer, 'secret.txt');
    writeFileSync(secret, 'hidden');
    mkdirSync(join(home, 'budget-2'));
    symlinkSync(secret, join(home, 'budget/link.txt'));
    symlinkSync(outer, join(home, 'budget/out'));
    symlinkSync(join(outer, 'absent.txt'), join(home, 'budget/dangling.txt'));
    linkSync(secret, join(home, 'budget/hard.txt'));
    const paths = [
      '../../secret.txt',
      secret,
      'link.txt',
      'out/secret.txt',
      'out/new.txt',
      'dangling.txt',
      '../budget-2/a',
    ];
    const tries = [
      ...paths.flatMap((path) => [named(`readFile("${path}")`), named(`writeFile("${path}", "x")`)]),
      named('writeFile("hard.txt", "x")'),
      ...AROUND[language],
    ];
    const { out } = await run(commands.run, [...tries, named('readFile("./budget.mjs")')]);
    expect(out.match(/> (refused|did)/g)).toEqual([...tries.map(() => '> refused'), '> did']);
    expect(out).not.toMatch(/hidden|\[y\/N\]/);
    expect(readdirSync(outer).sort()).toEqual(['my-agent', 'secret.txt']);
    expect([readFileSync(secret, 'utf8'), budget()]).toEqual(['hidden', exercise['budget.mjs']]);
  });
});
