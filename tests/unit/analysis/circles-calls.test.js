import { describe, expect, test } from 'vitest';
import { call, found, repeats, shell, TEST, times, verdict } from './circles-kit.js';

const tool = (name, input, result = 'Done', kind = 'other') => call(kind, input, result, 'ok', name);
const failingWith = (between) => times(5, (index) => [TEST, between(index)]);

describe('between identical failures', () => {
  test.each(
    `TodoWrite todo_write todowrite todoread write_todos manage_todo_list update_todo update_plan TaskCreate TaskUpdate
    TaskList ExitPlanMode update_goal get_goal report_intent update_topic think mcp__thinking__sequentialthinking
    mcp__journal__process_thoughts save_memory WebSearch webfetch web_search ToolSearch mcp__github__get_issue
    list_directory search_file_content`.split(/\s+/),
  )('%s changes nothing', (name) => {
    const list = failingWith((index) => tool(name, { step: index }, `Answer ${index}`));
    expect(repeats(found(...list))).toEqual([[0, 2, 4, 6, 8]]);
  });

  test.each([
    'cat src/N.js',
    "sed -n '1,N0p' a.js",
    'cd app && rg -n "a|b > N" src 2>/dev/null | head -20',
    'git --no-pager diff HEAD~N; git status --short',
    'ls -la dirN 2>&1\necho "try N"',
    "find . -name '*.N' | xargs grep -l total",
    ['bash', '-lc', 'nl -ba N.js'],
    ['powershell.exe', '-Command', 'Get-Content N.js | Select-Object -First 5'],
  ])('%j changes nothing', (command) => {
    const numbered = (index) => JSON.parse(JSON.stringify(command).replace(/N(?!a)/, index));
    expect(repeats(found(...failingWith((index) => shell(numbered(index), `${index}`))))).toEqual([[0, 2, 4, 6, 8]]);
  });

  test.each(['TODO.md', '/home/a/.claude/plans/quiet-fox.md'])('writing %s changes nothing', (file_path) => {
    expect(verdict(failingWith((index) => tool('Write', { file_path, content: `${index}` }, '', 'edit')))).toBe(
      'circle',
    );
  });

  test('a to-do list that reads differently each time changes nothing', () => {
    expect(verdict(failingWith((index) => tool('TaskList', {}, `${index} done`)))).toBe('circle');
  });

  test('a pause does not excuse a failure that never ends', () => {
    expect(verdict(failingWith((index) => shell(`sleep ${2 ** index}`)))).toBe('circle');
  });

  test.each([
    'echo N > a.js',
    "cat >> a.js <<'EOF'\nN\nEOF",
    "sed -E -i.bak 's/a/N/' a.js",
    'cat N | tee a.js',
    'find . -name N -delete',
    'echo "$(./fix N)"',
    'ls N | xargs rm',
    'npm install left-N',
    'sleep 1; rm N',
    'git checkout branch-N',
    'python3 fix.py N',
  ])('%j may change something', (command) => {
    expect(verdict(failingWith((index) => shell(command.replace('N', index))))).toBe('nothing');
  });

  test.each(['Task', 'AskUserQuestion', 'mcp__db__execute', 'search_and_replace'])(
    '%s may change something',
    (name) => {
      expect(verdict(failingWith((index) => tool(name, { index })))).toBe('nothing');
    },
  );
});

/** Three runs of one command. Each `{a|b|c}` takes its next value. */
const thrice = (output, outcome) =>
  times(3, (index) =>
    shell(
      './run',
      output.replace(/\{([^{}]*\|[^{}]*)\}/g, (_, all) => all.split('|')[index]),
      outcome,
    ),
  );

describe('results', () => {
  test.each([
    'npm error A complete log is in /home/a/.npm/_logs/2027-01-02T08_{01_09_123|02_41_007|59_00_950}Z-debug-0.log',
    'see build-2027010{2-235958|3-000004|3-000110}.log',
    'see hs_err_pid{412|9981|10022}.log',
    '[{1798872883649|1798872889001|1798872901234}] refused',
    'Sat Jan  2 {9:59:58|10:00:03|10:00:41} refused',
    'Tests: 2 failed\nTime: {0.9 s|1.24 s|1m 3s}',
    '{=====|====|====} 2 failed in {9.81s|10.02s|11.40s} {=====|====|====}',
    'real\t0m{1.203|0.998|2.001}s\nTime: 00:0{1.120|2.004|0.871}, Memory: {6.00|8.00|6.50} MB',
    '测试失败，耗时 {1.2|0.8|3} 秒',
    '(node:{4121|4188|50012}) Warning; pid={12|345|6789}',
    'run.sh: line 3: {4121|4188|50012} Segmentation fault',
    "thread 'main' ({4121|4188|50012}) panicked",
    'ENOENT /tmp/jest-{aXbQ|Zpqr|mmKe}/out.js',
    'ENOENT /var/folders/zz/ab_cd/T/{qwe|rty|uio}/out.js',
    'ENOENT C:\\Users\\a\\AppData\\Local\\Temp\\{qwe|rty|uio}\\out.js',
    '/tmp/pytest-of-a/pytest-{7|8|9}/test_total0',
    '500 for {3f2b8c1e|aaaaaaaa|12345678}-0000-4000-8000-{9d1c2e3f4a5b|000000000001|abcdefabcdef}',
    '429 {req_011CXa8Tk2Lm|req_09ZpQ4rrT7aa|req_5Hh2kkL0pq1B}, x-request-id: {abc|def|ghi}',
    'container {9f8e7d6c5b4a|0a1b2c3d4e5f|77aa88bb99cc} stopped',
    '<Cart object at 0x7f{3a2c10|99b0d0|1100e8}>',
    'Randomized with seed {101|52311|7}',
    'ECONNREFUSED 127.0.0.1:{41233|50871|39002}',
    'Chunk ID: {fc0541|2d6fe7|abcdef}\nWall time: {0.1|0.25|1.0} seconds\nOriginal token count: {11|12|11}',
    '{a failed\nb failed|b failed\na failed|a failed\nb failed}',
    'no{|\n\n<system-reminder>Use the to-do list.</system-reminder>|}',
  ])('are the same in %j', (output) => expect(verdict(thrice(output, 'error'))).toBe('circle'));

  test('are a failure by their words, where the agent flags none', () => {
    expect(verdict(thrice('Error: no such file /tmp/{aa|bb|cc}/x', 'returned'))).toBe('circle');
  });

  test.each([
    ['{3|2|1} failed in {1.2|1.1|1.3}s', 'error'],
    ['a.js:{10:12|24:15|31:11}: Unexpected token', 'error'],
    ['expected 1000, got {250|500|750}', 'error'],
    ['expected 1000000000, got {2500000|5000000|7500000}', 'error'],
    ['/tmp/work/{a|b|c}.test.js failed', 'error'],
    ['Cannot import record id {17|18|19}', 'error'],
    ['08:00:{01|11|21} downloaded {10|45|80}%', 'ok'],
    ['{120|340|900} MB copied, 0 failed', 'ok'],
    ['HEAD is now at {9f8e7d6|0a1b2c3|77aa88b}', 'ok'],
    ['Migrated 2027-01-0{1|2|3}', 'ok'],
  ])('differ in %j', (output, outcome) => expect(verdict(thrice(output, outcome))).toBe('nothing'));

  test('may take turns', () => {
    const [on, off] = ['s/a/b/', 's/b/a/'].map((script) => shell(`sed -i ${script} a.js`));
    expect(verdict(times(4, () => [on, TEST, off, { ...TEST, result: '3 failed' }]))).toBe('circle');
  });
});

describe('real progress is not flagged:', () => {
  const refused = shell('curl localhost:3000', 'Connection refused', 'error');
  const status = (result) => shell('./status', result);
  test.each([
    ['paging through a file', times(5, (page) => tool('Read', { file_path: 'a', offset: page }, 'Same', 'read'))],
    ['a glance at the same list between new files', times(5, (n) => [shell('ls', 'a b'), shell(`cat ${n}`, 'text')])],
    ['the same plan between new files', times(5, (n) => [tool('update_plan', {}), shell(`cat ${n}`, 'text')])],
    ['polling that advances', ['0%', '0%', '0%', '50%', '50%', '50%', 'Done'].map(status)],
    ['polling a job that says that it is running', times(5, (n) => status(`in_progress for ${n}m`))],
    ['polling with pauses', times(5, () => [status('Building'), shell('sleep 30')])],
    ['a server that comes up', [...times(3, () => [refused, shell('sleep 5')]), shell('curl localhost:3000', 'Hello')]],
    ['a job that is still silent', times(5, () => tool('write_stdin', { session_id: 1 }, '', 'command'))],
  ])('%s', (_, list) => expect(verdict(list)).toBe('nothing'));
});

test('a job that is started and fails in the same way each time is a circle', () => {
  const job = (id) => [
    shell('npm test', `Process running with session ID ${id}`),
    call('command', { session_id: id }, 'Process exited with code 1\n2 failed', 'error', 'write_stdin'),
  ];
  expect(repeats(found(...times(3, job)))).toEqual([[1, 3, 5]]);
});

test('bookkeeping alone can go in circles', () => {
  expect(verdict(times(3, () => tool('TodoWrite', { todos: [] })))).toBe('circle');
});

// A quadratic pattern would take hours over any of these.
test.each(['1', '1.', ' ', 'a', 'a_', '/tmp/', '<system-reminder>', '"'])(
  'gets through a million of %j',
  (unit) => {
    const long = unit.repeat(1e6);
    expect(verdict(times(3, () => shell(`./run ${long}`, long, 'error')))).toBe('circle');
  },
  60_000,
);
