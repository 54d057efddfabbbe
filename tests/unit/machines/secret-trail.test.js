import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { cardOf } from '../../../src/analysis/export.ts';
import { priceList } from '../../../src/analysis/cost/price-list.ts';
import { cardRowsOf, carries, rowsAt, stopAt } from '../../../src/content/lessons/what-left/widget/walk.ts';
import { playScenario } from '../../../src/runs/play-scenario.ts';
import { trailOf } from '../../../src/content/lessons/what-left/widget/trail.ts';

const yaml = readFileSync('src/content/scenarios/secret-key.yaml', 'utf8');
const KEY = 'sk-not-a-real-key-0000';

describe.each(['en', 'zh-hans', 'zh-hant'])('in %s', async (locale) => {
  const trail = await trailOf(yaml, locale);
  const stripe = (moves) => rowsAt(trail, moves.split('.')).map((row) => (carries(row) ? '#' : '-'));

  // One sign for each request: the reads, deleting and a reminder, the summary, saving, the thank-you note.
  test.each([
    ['allow.delete.keep.stay', '-# ### # ## ##'],
    ['allow.delete.keep.leave', '-# ### # ## --'],
    ['allow.delete.omit.stay', '-# ### # -- --'],
    ['deny.allow.delete.keep.stay', '--# ### # ## ##'],
    ['deny.allow.delete.omit.leave', '--# ### # -- --'],
    ['deny.deny.delete.keep.stay', '--- --- - -- --'],
  ])('%s sends the key in %s', (moves, expected) => {
    expect(stripe(moves).join('')).toBe(expected.replaceAll(' ', ''));
  });

  test('the model asks for one file, then the other', () => {
    expect([[], ['deny'], ['deny', 'deny']].map((moves) => stopAt(trail, moves).asks)).toEqual([
      '.env',
      'send.log',
      undefined,
    ]);
  });

  test('deleting clears the files, and nothing clears the log', () => {
    expect(trail.key).toBe(KEY);
    for (const [moves, { files, log }] of Object.entries(trail.stops)) {
      expect(files, moves).toEqual(moves.includes('delete') ? [] : ['.env', 'send.log']);
      const line = moves.startsWith('allow') ? `4: MAIL_KEY=${KEY}` : `1: 09:02 signing in with ${KEY}`;
      expect(log?.join(KEY), moves).toBe(moves.includes('allow') ? line : undefined);
    }
  });

  test('the card is the one that the viewer makes of the same session', async () => {
    const { playable } = await playScenario(yaml, locale);
    const { rows, ...figures } = cardOf(playable.runs[0].session, priceList);
    const moves = ['allow', 'delete', 'omit', 'stay', 'card'];
    expect(stopAt(trail, moves).card).toEqual({ figures, holdsKey: false });
    const ends = (drawn) => drawn.map((blocks) => blocks.at(-1).end.toFixed(6));
    expect(ends(cardRowsOf(rowsAt(trail, moves)))).toEqual(ends(rows));
  });
});

test('a reply that repeats the key after the summary brings the stripe back', async () => {
  const trail = await trailOf(yaml.replace('Saved as reminder.txt.', `Saved. The key was ${KEY}.`), 'en');
  expect(stopAt(trail, ['allow', 'delete', 'omit', 'stay']).rows.map(carries)).toEqual([true, true]);
  expect(stopAt(trail, ['allow', 'delete', 'omit', 'leave']).rows.map(carries)).toEqual([false, false]);
});
