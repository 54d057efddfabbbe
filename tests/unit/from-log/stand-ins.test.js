import { expect, test } from 'vitest';
import { SECRETS } from '../analysis/secret-cases.js';
import { addTurn, logOf, make, played, shown, text, turnsOf } from './kit.js';

const blockOf = (made, kind) => shown(made.blocks.findLast((block) => block.kind === kind));
const resultOf = (result, choices) => blockOf(make(turnsOf({ result }), choices), 'result');
const word = (word, standIn, isWholeWord = false) => ({ word, standIn, isWholeWord });

test('every secret that the scan knows is replaced, and so is a bare repeat in another turn', () => {
  for (const line of SECRETS) {
    const [, value] = /«(.*)»/.exec(line);
    const written = line.replace(/[«»]/g, '');
    const recording = turnsOf({ result: written }, { result: JSON.stringify([written]), say: `( ${value} )` });
    expect(blockOf(make(recording, { turns: [1] }), 'result'), line).not.toContain(value);
    const second = make(recording, { turns: [2] });
    expect(blockOf(second, 'assistant'), line).toMatch(/^\( <key-\d> \)$/);
    expect(blockOf(second, 'result'), line).not.toContain(JSON.stringify(value).slice(1, -1));
  }
});

test.each([
  ['ann@example.org', 'ANN@Example.org, ann%40example.org, ａｎｎ＠example.org', '<email-1>, <email-1>, <email-1>'],
  ['tel 9123 4567', 'x91234567 +852 9123-4567 (9123.4567)', 'x<phone-1> <phone-1> (<phone-1>)'],
  ['(415) 555-2671', 'ref_4155552671 or (415) 555-2671', 'ref_<phone-1> or <phone-1>'],
  ['4111 1111 1111 1111', 'order_4111-1111-1111-1111', 'order_<card-1>'],
  ['A123456(3)', 'a1234563.pdf A123456（3）', '<id-1>.pdf <id-1>'],
  ['/Users/ann/x', '-Users-ann-x Ann annual cannot ann_2', '-Users-<user-1>-x <user-1> annual cannot <user-1>_2'],
  ['/home/user/x', 'the user in /home/user', 'the user in /home/<user-1>'],
  ['/home/陈大文/x', '请陈大文看', '请<user-1>看'],
  ['C:\\Users\\Ann Leung\\x', 'C:\\\\Users\\\\Ann Leung\\\\y by Leung', 'C:\\\\Users\\\\<user-1>\\\\y by <user-1>'],
  ['DB_PASSWORD=p@ss/w0rd!', 'p%40ss%2Fw0rd! "p@ss\\/w0rd!"', '<key-1> "<key-1>"'],
  ['\x1b[1mann\x1b[0m@example.org', 'an\u200bn@example.org', '<email-1>'],
])('once %j is found, %j becomes %j', (found, repeat, expected) => {
  const made = make(turnsOf({ result: found }, { result: repeat }), { turns: [2] });
  expect(blockOf(made, 'result')).toBe(expected);
});

test('base64 that holds a found value or a chosen word goes whole, wherever in it that stands', () => {
  const encoded = (plain, alphabet = 'base64') => Buffer.from(plain).toString(alphabet);
  const replaced = (result, words = []) =>
    blockOf(make(turnsOf({ result: 'DB_PASSWORD=zq7?Hunter>' }, { result }), { turns: [2], words }), 'result');
  for (let before = 0; before < 70; before++) {
    const plain = `${'#'.repeat(before)}zq7?Hunter>\n`;
    const wrapped = encoded(plain).replace(/.{76}(?=.)/g, '$&\n');
    expect(replaced(`$ base64 .env\n${wrapped} done`)).toBe('$ base64 .env\n<key-1> done');
    expect(replaced(JSON.stringify(wrapped))).toBe('"<key-1>"');
    expect(replaced(`a.io/v1/${encoded(plain, 'base64url')}?x`)).toBe('a.<key-1>?x');
  }
  expect(replaced(encoded('给陈大文的信'), [word('陈大文', 'the tutor')])).toBe('the tutor');
  const harmless = `${encoded('Nothing private is in here.')} src/components/viewer`;
  expect(replaced(harmless)).toBe(harmless);
});

test('all of a long key goes, although the scan reads only its start', () => {
  const lines = [
    'MIIEvQIBADANBgkqhkiG9w0BAQEFAASC',
    'madeUpSecondLine0123456789abcdef',
    'madeUpThirdLine+/123456789abcdef',
  ];
  const pem = `-----BEGIN PRIVATE KEY-----\n${lines.join('\n')}\nAQ==\n-----END PRIVATE KEY-----`;
  expect(resultOf(`${pem}\n${lines[2]}`)).toBe(
    '-----BEGIN PRIVATE KEY-----\n<key-1>\n-----END PRIVATE KEY-----\n<key-1>',
  );
  const numbered = pem.replace(/^/gm, '     7→');
  for (const form of [numbered, JSON.stringify(pem), pem.replaceAll('\n', '\r\n')]) {
    expect(resultOf(form)).not.toMatch(/madeUp|AQ==/);
  }
  const token = (payload) => `eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiJtYWRlLXVw${payload}.madeUpSignature${payload}`;
  expect(resultOf(`${token('In0')} ${token('In1')} ${token('In0')}.`)).toBe('<key-1> <key-2> <key-1>.');
  expect(resultOf(`sk-proj-${'a1B2'.repeat(90)}!`)).toBe('<key-1>!');
});

test('one value has one stand-in in every place that a log has', async () => {
  const [mail, home] = ['ann@example.org', '/home/leungann'];
  const made = make(
    logOf((main, builder) => {
      builder.title = `Write to ${mail}`;
      main.setHead('system', text(`Work in ${home}`));
      main.setHead('tools', [{ type: 'tool', definition: { name: 'mcp__leungann__send', description: `As ${mail}` } }]);
      main.append('injected', text(mail));
      const given = { [mail]: { to: [mail], phone: 13800138000, copies: 2 } };
      addTurn(main, { user: mail, name: 'mcp__leungann__send', given, result: mail, say: mail });
    }),
  );
  expect(made.yaml).not.toMatch(/ann|example|138/);
  expect(made.findings.map(({ standIn, times }) => [standIn, times])).toEqual([
    ['<user-1>', 2],
    ['<email-1>', 8],
    ['<phone-1>', 1],
  ]);
  expect((await played(made)).calls).toMatchObject([
    { name: 'mcp__user-1__send', arguments: { '<email-1>': { to: ['<email-1>'], phone: '<phone-1>', copies: 2 } } },
  ]);
});

test('a cut never falls inside a secret, wherever the secret lies', () => {
  const key = 'sk-ant-QZ7QZ7QZ7QZ7QZ7QZ7QZ7QZ7QZ7QZ7QZ7QZ7QZ7QZ7';
  for (const start of [1340, 4340]) {
    for (let before = start; before < start + 70; before++) {
      const result = resultOf(`${'.'.repeat(before)}${key}${'.'.repeat(5000 - before - key.length)}`);
      expect(result).toMatch(/^\.+(<key-1>\.*)?\[… [\d,]+ characters trimmed …\](\.*<key-1>)?\.+$/);
    }
  }
});

test('what the scan finds only once its neighbour is replaced goes too', () => {
  expect(resultOf('+44 20 7946 0958 x, 13800138000 9123 4567')).toBe('<phone-2> x, <phone-1> <phone-3>');
});

test('a person’s own word is replaced in any case, before the scan’s findings, and is counted', () => {
  const result = 'Acme acmeClient macme /home/acme';
  const made = make(turnsOf({ result }), { words: [word('ACME', 'Zed'), word('absent', '')] });
  expect(blockOf(made, 'result')).toBe('Zed ZedClient mZed /home/Zed');
  expect(made.wordTimes).toEqual([4, 0]);
  expect(resultOf(result, { words: [word('acme', '$&', true)] })).toBe('$& $&Client macme /home/$&');
  expect(resultOf('Ann\nO’Neil, ann\u00a0o’neil', { words: [word("Ann O'Neil", 'Kim')] })).toBe('Kim, Kim');
  expect(resultOf('a.c abc', { words: [word('a.c', 'me@example.org')] })).toBe('me@example.org abc');
});

test('a finding can be kept, but shelters nothing inside it', () => {
  const result = 'ann@example.org bob@example.org /home/bob';
  expect(resultOf(result, { kept: ['<email-1>'] })).toBe('ann@example.org <email-2> /home/<user-1>');
  expect(resultOf(result, { kept: ['<email-2>'] })).toBe('<email-1> <email-2> /home/<user-1>');
});

test('a block that is left out leaves nothing behind, even in the title', async () => {
  const recording = turnsOf({ user: 'zq one', given: { zq: 'zq' }, result: 'zq', say: 'zq' });
  const { blocks } = make(recording);
  const made = make(recording, { leftOut: blocks.filter(({ kind }) => kind !== 'title').map(({ id }) => id) });
  expect(made.yaml).not.toContain('zq');
  await played(made);
});
