import { describe, expect, test } from 'vitest';
import { scanPrivate, scanWord } from '../../../src/analysis/findings/privacy/exposure.ts';
import { answer, record, say, text, used } from './answers-kit.js';

const saying = (words) => record((main) => [say(main, 10, words), answer(main, used(10, 0))]);
const findings = (recording) =>
  scanPrivate(recording).flatMap(({ kind, findings }) =>
    findings.map(({ masked }) => `${kind} ${masked.replace(/•+/g, '*')}`),
  );

// Keys are put together here so that no scanner takes this file for a leak. All the data is invented.
const TAIL = 'Ab3dEf6hIj9lMn2pQr5t';

describe('the scan', () => {
  test.each([
    [`OPENAI_API_KEY=sk-proj-${TAIL}`, 'key sk-proj-*'],
    [`{"out":"one\\nghp_${TAIL}"}`, 'key ghp_*'],
    [`AKIA${'Q7'.repeat(8)}`, 'key AKIA*'],
    [`Authorization: Bearer eyJ${TAIL}.${TAIL}.${TAIL}`, 'key eyJ*'],
    [`-----BEGIN RSA ${'PRIVATE'} KEY-----\nMIIE${TAIL}`, 'key PRIVATE KEY *'],
    ['"password": "hunter22"', 'key *'],
    ['密码：abc12345', 'key *'],
    ['密码：ａｂｃ１２３４５', 'key *'],
    ['redis://:let!mein@cache.example.com', 'key *'],
    ['postgres://app:s3cret@db.example.com/app', 'key *'],
    ['写信给Mei.Chan+x@example.com.hk。', 'email M*@*'],
    ['mei＠example.com', 'email m*@*'],
    ['手机13800138000。', 'phone *00'],
    ['+86 138-0013-8000 or 138 0013 8000', 'phone *00'],
    ['１３８００１３８０００', 'phone *00'],
    ['010-65529988', 'phone *88'],
    ['+852 9123 4567', 'phone *67'],
    ['(+852) 9123 4567', 'phone *67'],
    ['電話：91234567', 'phone *67'],
    ['Mei,9123 4567,yes', 'phone *67'],
    ['(202) 555-0143', 'phone *43'],
    ['+44 20 7946 0958', 'phone *58'],
    ['号码11010519491231002X', 'id *2X'],
    ['身份证 110105194912310021', 'id *21'],
    ['HKID A123456(3)', 'id *63'],
    ['AB987654（3）', 'id *43'],
    ['A1234563', 'id *63'],
    ['078-05-1120', 'id *20'],
    ['4111 1111 1111 1111 and 4111-1111-1111-1111', 'card *11'],
    ['378282246310005', 'card *05'],
    ['6200000000000005', 'card *05'],
    ['cd /Users/mei/notes', 'home /Users/*'],
    ['file:///home/mei', 'home /home/*'],
    ['C:\\Users\\陳美\\a and "C:\\\\Users\\\\陳美\\\\a"', 'home \\Users\\*'],
  ])('finds %s', (words, expected) => expect(findings(saying(words))).toEqual([expected]));

  test.each([
    'task-management-dashboard-2024 sk-folding-cube-spinner npm_config_user_agent_name',
    'const token = response.data.token2; password: string; apiKey = loadKeyFromVault2(); max_tokens: 4096',
    'const token = previousToken2; npm_i_save_dev_types_2582',
    'git@github.com:a/b.git logo@2x.png react@18.2.0 @types/node.js',
    '1798872883649 1798872883 20270102 2024-2025 2024 2025 1024 2048 4096 8192 0.13800138000',
    '00000000-0000-4000-8000-138001380001 2027-01-02T08:00:00+08:00 +2027-01-02 10',
    '4111 1111 1111 1112, 110105194912310021, A1234564',
    'https://example.com/home/news src/home/index.ts /Users/Shared/a',
  ])('passes over %s', (words) => expect(findings(saying(words))).toEqual([]));

  test('reads the arguments of calls, as an object or as JSON text', () => {
    const input = { env: { password: 'hunter22' }, content: 'one\nmei@example.com' };
    for (const value of [input, JSON.stringify(input)]) {
      const recording = record((main) =>
        main.reply([{ type: 'call', id: '1', name: 'w', kind: 'edit', arguments: value }]),
      );
      expect(findings(recording)).toEqual(['key *', 'email m*@*']);
    }
  });

  test.each([[{ password: 'newSecret' }], [{ command: ['mysql', '-u', 'root', '-pMadeUp123'] }]])(
    'finds a password in the arguments %j',
    (input) => {
      const recording = record((main) =>
        main.reply([{ type: 'call', id: '1', name: 'w', kind: 'other', arguments: input }]),
      );
      expect(findings(recording)).toEqual(['key *']);
    },
  );

  test('counts each request once, until a compaction drops it, and gives no value away', () => {
    const recording = record((main, builder) => {
      const turn = (words) => [say(main, 10, words), answer(main, used(10, 0))];
      ['Hello', 'mei@example.com', 'Again MEI@example.com'].forEach(turn);
      main.history.truncate(0);
      ['Fresh', 'mei@example.com'].forEach(turn);
      answer(main, used(10, 0), 'Write to last@example.com');
      const subagent = builder.thread({ role: 'subagent' });
      subagent.user(text('mei@example.com'));
      answer(subagent, used(10, 0));
    });
    const groups = scanPrivate(recording);
    expect(groups[0].findings).toMatchObject([
      { requests: 4, firstRequest: 1, otherRequests: 1, source: 'user' },
      { requests: 0, firstRequest: undefined, otherRequests: 0, source: 'assistant' },
    ]);
    expect(JSON.stringify(groups)).not.toMatch(/mei|last|example/i);
  });

  test('lists a few of very many', () => {
    const [group] = scanPrivate(saying(Array.from({ length: 3000 }, (_, index) => `p${index}@example.com`).join(' ')));
    expect([group.distinct, group.findings.length, group.requests]).toEqual([1000, 5, 1]);
  });

  // A quadratic pattern would take hours over any of these.
  test.each(['a', '1', '1 ', '+1', '@a.', 'a@', 'sk-', 'token=', '/home/', '://a:', 'A1'])(
    'gets through a million characters of %j',
    (unit) => {
      expect(findings(saying(`${unit.repeat(1e6 / unit.length)} mei@example.com`))).toContain('email m*@*');
    },
  );
});

test.each([
  ['Dear CHAN Mei', ' chan mei ', 1],
  ['陳美的檔案', '陳美', 1],
  ['Zoe\u0308', 'Zoë', 1],
  ['{"path":"D:\\\\work"}', 'D:\\work', 1],
  ['abc', 'a.c', 0],
  ['abc', ' ', 0],
])('in %j the word %j was sent %d times', (words, word, requests) => {
  expect(scanWord(saying(words), word).requests).toBe(requests);
});
