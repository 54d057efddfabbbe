// Runs agent.js in a terminal: node run.mjs [folder]. It needs Node 20 or later, and no packages.
import { lstatSync, readdirSync, readFileSync, readSync, realpathSync, writeFileSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { runInNewContext } from 'node:vm';

const ADDRESS = process.env.AGENT_URL || 'http://127.0.0.1:4322/v1/chat/completions';
const KEY = process.env.AGENT_KEY || 'none';
const MODEL = process.env.AGENT_MODEL || 'scripted';
const FOLDER = realpathSync(process.argv[2] ?? new URL('budget', import.meta.url));

/** A model's text could otherwise move the cursor, and hide what you are asked to allow. */
const plain = (text) => String(text).replace(/(?![\n\t])[\p{Cc}\p{Bidi_Control}]/gu, '?');
const say = (text) => process.stdout.write(plain(text));

/** One line from the keyboard. It is empty once there are no more. */
function ask(question) {
  say(question);
  const [bytes, byte] = [[], Buffer.alloc(1)];
  while (readSync(0, byte) > 0 && byte[0] !== 10) bytes.push(byte[0]);
  return Buffer.from(bytes).toString().trim();
}

const isYes = (question) => /^y(es)?$/i.test(ask(`${question} [y/N] `));
const exists = (path) => lstatSync(path, { throwIfNoEntry: false });

/** Where a path really leads, after every `..` and symbolic link. */
function inFolder(path) {
  const real = (each) => (exists(each) ? realpathSync(each) : join(real(dirname(each)), basename(each)));
  const way = relative(FOLDER, real(resolve(FOLDER, path)));
  if (way.split(sep)[0] === '..' || isAbsolute(way)) throw new Error(`${path} is outside the folder.`);
  return join(FOLDER, way);
}

function readFile(path) {
  const file = inFolder(path);
  if (!exists(file)) throw new Error(`There is no file ${path}. The folder holds: ${readdirSync(FOLDER).join(', ')}`);
  return readFileSync(file, 'utf8');
}

function showChange(path, text) {
  const [before, after] = [exists(inFolder(path)) ? readFile(path).split('\n') : [], text.split('\n')];
  while (before.length && before[0] === after[0]) [before, after].forEach((lines) => lines.shift());
  while (before.length && before.at(-1) === after.at(-1)) [before, after].forEach((lines) => lines.pop());
  say([...before.map((line) => `- ${line}\n`), ...after.map((line) => `+ ${line}\n`)].join(''));
}

/** The calls of the model's last reply, and the change that you have just seen and allowed. */
let calls = [];
let agreed;

/** What a call would make of a file, if it is an edit that can be made. */
function changeBy(call) {
  try {
    const { file_path: path, old_string: old, new_string: replacement } = JSON.parse(call.function.arguments);
    const before = readFile(path);
    if (!old || !before.includes(old)) return undefined;
    return { call, path, before, after: before.replace(old, () => replacement) };
  } catch {
    return undefined;
  }
}

/** A question that names the file of one of the model's edits is shown with that change. */
async function confirm(question) {
  const change = calls.map(changeBy).find((each) => each && String(question).includes(each.path));
  calls = calls.filter((call) => call !== change?.call);
  if (change) showChange(change.path, change.after);
  const isAllowed = isYes(question);
  agreed = isAllowed ? change : undefined;
  return isAllowed;
}

/** It shows the change and asks, unless you have just allowed exactly that one. */
function writeFile(path, text) {
  const file = inFolder(path);
  if (typeof text !== 'string') throw new Error('The text must be a string.');
  if (exists(file)?.nlink > 1) throw new Error(`${path} has a second name, which may be outside the folder.`);
  const isAgreed = agreed?.path === path && agreed.after === text && agreed.before === readFile(path);
  agreed = undefined;
  if (!isAgreed) {
    showChange(path, text);
    if (!isYes(`Save this change to ${relative(FOLDER, file)}?`)) throw new Error('the user denied this change.');
  }
  writeFileSync(file, text);
}

async function callModel(request) {
  const response = await fetch(ADDRESS, {
    method: 'POST',
    headers: { 'content-type': 'application/json', authorization: `Bearer ${KEY}` },
    body: JSON.stringify({ ...request, model: MODEL }),
  }).catch((error) => {
    throw new Error(`Nothing answers at ${ADDRESS} (${error.cause?.message ?? error.message}). See README.txt.`);
  });
  if (!response.ok) throw new Error(`HTTP ${response.status}: ${await response.text()}`);
  const answer = await response.json();
  calls = [...(answer.choices?.[0]?.message?.tool_calls ?? [])];
  return answer;
}

// As in the workshop, the agent gets these and nothing else: it has no `import`, `require` or `process`.
const given = { callModel, readFile, writeFile, confirm, console };
const code = readFileSync(new URL('agent.js', import.meta.url), 'utf8');
const agent = runInNewContext(`${code}\n;agent`, given, 'agent.js');

say(`Working in ${FOLDER}. An empty line ends the session.\n`);
try {
  for (let prompt; (prompt = ask('> '));) say(`${await agent(prompt)}\n`);
} catch (error) {
  process.stderr.write(`${plain(error)}\n${/agent\.js:\d+/.exec(error?.stack)?.[0] ?? ''}\n`);
  process.exitCode = 1;
}
