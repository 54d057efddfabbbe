import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import {
  openingOf,
  resend,
  UNCHANGED,
  withOneCharacterChanged,
} from '../../../src/content/lessons/the-cache/widget/broken-prefix.ts';
import { billOf } from '../../../src/analysis/cost/cost.ts';
import { afterStroke, sizesAlong } from '../../../src/content/lessons/long-traffic/widget/expected-curve.ts';
import { figuresOf } from '../../../src/analysis/figures.ts';
import {
  courseOf,
  extraOver,
  paysBackAfter,
  withoutCache,
} from '../../../src/content/lessons/context-fills/widget/payback.ts';
import { blocksOfRequest, textBetween } from '../../../src/analysis/requests/request-text.ts';
import {
  compactionOf,
  notesOf,
  summaryKeeping,
  worstFirst,
} from '../../../src/content/lessons/context-fills/widget/summary-choice.ts';
import { whatIf } from '../../../src/analysis/cost/what-if.ts';
import { casesOf } from '../../../src/content/lessons/context-fills/widget/cases.ts';
import { locales } from '../../../src/i18n/locales.ts';
import { playable } from '../scenario/support.js';
import { tokensIn } from '../../../src/analysis/requests/blocks.ts';

const sourceOf = (name) => readFileSync(`src/content/scenarios/${name}.yaml`, 'utf8');
const runOf = async (source, locale) => (await playable(source, locale)).runs[0];
const filesOf = ({ disks }) =>
  disks[0].files.map(({ path, lines }) => ({ path, lines: lines.map(({ text }) => text) }));
/** A dollar for each hit, ten for each miss and forty for each token written. */
const PRICE = { model: 'round', input: 10e6, cacheRead: 1e6, cacheWrite: 10e6, cacheWrite1h: 10e6, output: 40e6 };

describe('a drawn curve', () => {
  const points = (...pairs) => pairs.map(([request, tokens]) => ({ request, tokens }));

  test('is straight between its points', () => {
    expect(sizesAlong(points([0, 100], [2, 200], [5, 50]))).toEqual([100, 150, 200, 150, 100, 50]);
  });

  test('follows a stroke in either direction, and keeps the points that it did not reach', () => {
    const flat = points([2, 0], [4, 0], [6, 0], [9, 0]);
    const [top, bottom] = points([2, 20], [6, 60]);
    const drawn = points([2, 20], [4, 40], [6, 60], [9, 0]);
    expect(afterStroke(flat, top, bottom)).toEqual(drawn);
    expect(afterStroke(flat, bottom, top)).toEqual(drawn);
  });

  test('takes a tap at the nearest point', () => {
    const [tap] = points([3.4, 70]);
    expect(afterStroke(points([2, 0], [4, 0]), tap, tap)).toEqual(points([2, 0], [4, 70]));
  });
});

test('the text between two positions is cut from each block that it crosses', () => {
  const blocks = [
    { kind: 'system', text: 'aabbccdd', tokens: 4 },
    { kind: 'user', text: 'xyz', tokens: 3 },
  ];
  expect(textBetween(blocks, 2, 5).map(({ text }) => text)).toEqual(['ccdd', 'x']);
});

describe('resending', () => {
  const first = ['system', 'result', 'result', 'user'].map((kind, id) => ({ kind, text: `${id} text`, tokens: 100 }));
  const hits = (changes) => resend(first, { ...UNCHANGED, ...changes }, PRICE).blocks.map((b) => b.cachedTokens);

  test('hits up to the first difference, unless it is late', () => {
    expect(hits({})).toEqual([100, 100, 100, 100]);
    expect(hits({ openings: { 2: 'x text' } })).toEqual([100, 100, 0, 0]);
    expect(hits({ isSwapped: true })).toEqual([100, 0, 0, 0]);
    expect(hits({ isLate: true })).toEqual([0, 0, 0, 0]);
  });

  test('bills hits and misses at their own prices', () => {
    expect(resend(first, { ...UNCHANGED, isSwapped: true }, PRICE).bill.dollars).toBe(100 + 3000);
  });

  test('changes one character, and no more than an opening', () => {
    expect(['01-11.', 'the 200m?', 'Hello'].map(withOneCharacterChanged)).toEqual(['01-12.', 'the 300m?', 'Hello!']);
    expect(openingOf({ text: 'one\ntwo' })).toBe('one');
  });
});

describe('paying back', () => {
  const sizes = { head: 200, history: 1000, instruction: 10, written: 100, summary: 100, prompt: 10, reply: 10 };
  const extra = (way, price = PRICE) =>
    extraOver(courseOf('continue', sizes, price, 20), courseOf(way, sizes, price, 20));

  test('compacting pays for the summary and its miss, then saves the dropped hits each time', () => {
    const summaryRequest = 1200 + 10 * 10 + 100 * 40;
    const first = summaryRequest + 100 * 10 - 1000;
    expect(extra('compact').slice(0, 3)).toEqual([0, first, first - 900]);
    expect(paysBackAfter(extra('compact'))).toBe(7);
  });

  test('restarting also misses the system prompt and tools, which matters only where there is a cache', () => {
    expect(extra('restart')[1] - extra('compact')[1]).toBe(200 * 9);
    expect(extra('restart', withoutCache(PRICE))).toEqual(extra('compact', withoutCache(PRICE)));
  });

  test('may never happen', () => {
    expect(paysBackAfter([0, 3, 2, 1])).toBeUndefined();
  });
});

describe.each(locales)('the lessons’ scenarios in %s', async (locale) => {
  const trip = await runOf(sourceOf('class-trip'), locale);

  test('the long conversation sends about 200,000 tokens, as its prediction says', async () => {
    const run = await runOf(sourceOf('sample-long'), locale);
    expect(figuresOf(run.session).totalSent.value / 200_000).toBeCloseTo(1, 0.5);
    expect(tokensIn(blocksOfRequest(run, 19))).toBe(run.session.threads[0].requests[19].inputTokens);
  });

  test('the trip nearly fills its window', () => {
    const { head, history } = compactionOf(trip);
    const share = tokensIn([...head, ...history]) / trip.session.threads[0].requests[0].contextWindow;
    expect(share).toBeGreaterThan(0.75);
    expect(share).toBeLessThan(1);
  });

  test('three of the trip’s facts are in files, and three only in the chat', () => {
    const paths = notesOf(trip, filesOf(trip)).map(({ onDisk }) => onDisk?.path);
    expect(paths).toEqual(['coach.md', undefined, 'museum.md', undefined, 'museum.md', undefined]);
  });

  test('a summary keeps only the chosen lines', () => {
    const { summary } = compactionOf(trip);
    expect(summary).toMatchObject(summaryKeeping(summary.text, [0, 1, 2, 3, 4, 5]));
    expect(summaryKeeping(summary.text, [1, 4]).text.match(/\d{3,}/g)).toEqual(['2400', '58213']);
  });

  test('the comparison agrees with the harness on compacting, and with the viewer on restarting', async () => {
    const sizes = casesOf(trip).trip;
    const { turn } = compactionOf(trip);
    const { threads, turns } = trip.session;
    const played = [threads[1].requests[0], threads[0].requests[turns[turn].from]];
    // The harness has yet to cache the last reply. That costs the same each way, so the comparison leaves it out.
    const lastReply = compactionOf(trip).history.at(-1).tokens * 9;
    const compacted = played.reduce((total, request) => total + billOf(request, PRICE).dollars, 0);
    expect(courseOf('compact', sizes, PRICE, 1).dollars[1]).toBe(compacted - lastReply);

    const { session } = await runOf(sourceOf('class-trip').replace(/- compact:[^]*?\n {4}user:/, '- user:'), locale);
    const { first } = whatIf(session, { turn, summaryTokens: sizes.summary }, () => PRICE);
    expect(courseOf('continue', sizes, PRICE, 1).dollars[1]).toBe(first.carriedOn.dollars - lastReply);
    const summaryRequest = billOf(played[0], PRICE).dollars - lastReply;
    expect(courseOf('restart', sizes, PRICE, 1).dollars[1]).toBe(summaryRequest + first.restarted.dollars);
  });
});

test('a summary line with a figure that the conversation never held is refused', async () => {
  const run = await runOf(sourceOf('class-trip').replace('- A ticket costs $65.', '- A ticket costs $66.'));
  expect(() => notesOf(run, filesOf(run))).toThrow('A ticket costs $66.');
});

test('the first question is about the worst loss', () => {
  expect(worstFirst(['kept', 'on-disk', 'gone', 'on-disk'])).toEqual([2, 1, 3, 0]);
});
