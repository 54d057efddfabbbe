import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { cardOf, toCsv, toJson } from '../../../src/analysis/export.ts';
import { tokensIn } from '../../../src/analysis/requests/blocks.ts';
import { readFiguresExport } from '../../../src/marking/figures-export.ts';
import { mapOf, sharedSessionOf, sharedSessionSchema } from '../../../src/marking/shared-session.ts';
import { answer, PRICES, record, say, used } from '../analysis/answers-kit.js';

const TARIFF = { models: PRICES };
/** Saved by 0.1.0 from its sample logs. */
const saved = (name) => readFileSync(`tests/fixtures/figures/v1-${name}`, 'utf8');

const sessionOf = (turns, last = () => {}) =>
  record((main) => {
    for (let turn = 1; turn <= turns; turn++) {
      say(main, 100, 'MARKER');
      answer(main, used(turn * 150 + 850, 0));
    }
    last(main);
  }).session;

describe('from an open log', () => {
  test('it has the figures and a map whose rows add up to their requests', () => {
    const shared = sharedSessionOf(cardOf(sessionOf(2), TARIFF));
    expect(shared).toEqual({
      format: 'dsh',
      turns: 2,
      requests: 2,
      totalSent: { basis: 'reported', value: 2150 },
      rows: ['X900 U100', 'x900 u100 A50 U100'],
    });
    expect(mapOf(shared)[1].blocks.at(-1)).toEqual({ kind: 'user', tokens: 100, state: 'new', start: 1050, end: 1150 });
  });

  test('a long one stays small, and is read back whole', () => {
    const shared = sharedSessionOf(cardOf(sessionOf(2000), TARIFF));
    expect(JSON.stringify(shared).length).toBeLessThan(5000);
    expect(sharedSessionSchema.parse(JSON.parse(JSON.stringify(shared)))).toEqual(shared);
    expect(tokensIn(mapOf(shared).at(-1).blocks)).toBe(300_850);
  });

  test('no field can carry text', () => {
    const shared = sharedSessionOf(cardOf(sessionOf(1), TARIFF));
    const read = sharedSessionSchema.parse({ ...shared, format: 'MARKER', title: 'MARKER' });
    expect(JSON.stringify(read)).not.toContain('MARKER');
    expect(sharedSessionSchema.safeParse({ ...shared, rows: ['MARKER'] }).success).toBe(false);
  });
});

describe('from an export', () => {
  test.each([
    ['compaction', 5, 13, { basis: 'reported', value: 34_256 }],
    ['subagent', 1, 4, { basis: 'reported', value: 9531 }],
    ['repair', 1, 3, { basis: 'estimated', value: 6367 }],
  ])('the JSON and the CSV that 0.1.0 saved of %s agree', (name, turns, requests, totalSent) => {
    const [json, csv] = ['json', 'csv'].map((type) => readFiguresExport(saved(`${name}.${type}`)).session);
    expect(json).toMatchObject({ turns, requests, totalSent, rows: csv.rows });
    expect(csv).toMatchObject({ turns, requests, totalSent, mayHaveMoreTurns: true });
    expect(tokensIn(mapOf(json).flatMap(({ blocks }) => blocks))).toBe(totalSent.value);
  });

  test.each([toCsv, toJson])('%o counts a failed attempt, and says when usage is missing', (write) => {
    const session = sessionOf(100, (main) => {
      main.failedAttempt(used(7, 0));
      answer(main, { model: 'm' });
    });
    const { session: read } = readFiguresExport(write(session, TARIFF));
    expect(read).toMatchObject({ turns: 100, requests: 101, totalSent: { basis: 'at-least', value: 842_507 } });
    expect(read.rows).toHaveLength(34);
  });

  test('a CSV that a spreadsheet saved again reads the same', () => {
    const csv = saved('compaction.csv');
    const again = `\ufeffMy session\n${csv.replaceAll(',', ';').replaceAll('.', ',').replaceAll('false', 'FALSE')}`;
    expect(readFiguresExport(again)).toEqual(readFiguresExport(csv));
    const reordered = csv.replace(/[^\r\n]+/g, (line) => line.split(',').reverse().join());
    expect(readFiguresExport(reordered)).toEqual(readFiguresExport(csv));
  });

  test.each([
    ['damaged', saved('repair.csv').replace('2146,', '2.146,')],
    ['damaged', saved('repair.json').slice(0, -200)],
    ['damaged', saved('repair.csv').slice(0, -30)],
    ['damaged', saved('repair.csv').replace('2146,', 'many,')],
    ['damaged', saved('repair.csv').replace(/main,0,2.*\r\n/, '')],
    ['foreign', '{"version":1,"sessions":[]}'],
    ['foreign', 'name,mark\r\nAda,3\r\n'],
    ['foreign', ''],
  ])('it is %s (%#)', (problem, text) => {
    expect(readFiguresExport(text)).toEqual({ problem });
  });
});
