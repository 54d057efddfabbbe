import { describe, expect, test } from 'vitest';
import { textBlocksOf } from '../../../src/analysis/requests/request-text.ts';
import {
  measured,
  memoryLogic,
  nameOf,
  WAYS,
  waysLogic,
} from '../../../src/content/lessons/what-to-send/widget/machines.ts';
import { memoryData } from '../../../src/content/lessons/what-to-send/widget/memory.ts';
import { playWays, requestsOf } from '../../../src/content/lessons/what-to-send/widget/ways.ts';
import { locales } from '../../../src/i18n/locales.ts';
import { placeIn } from '../../../src/machines/part.ts';
import { checkedDemonstration } from '../machines/part-kit.js';

describe.each(locales)('the four ways in %s', async (locale) => {
  const runs = await playWays(locale);
  const size = (way, withFollowUps) => measured(requestsOf(runs[way].session), withFollowUps);
  const byTotal = (withFollowUps) =>
    WAYS.toSorted((a, b) => size(b, withFollowUps).total - size(a, withFollowUps).total);

  test.each(WAYS)('%s has the limit in the request that it answers from, and counts every request', (way) => {
    const { turns, threads, calls } = runs[way].session;
    const sent = textBlocksOf(runs[way], turns[0].until - 1);
    expect(sent.map(({ text }) => text).join()).toContain('US$180');
    expect(calls.filter(({ outcome }) => outcome !== 'ok')).toEqual([]);
    const inputs = threads.flatMap(({ requests }) => requests.map(({ inputTokens }) => inputTokens));
    expect(size(way, true).total).toBe(inputs.reduce((a, b) => a + b));
    expect(size(way, true).main).toBe(threads[0].requests.at(-1).inputTokens);
  });

  test('the subagent sends most for one question, and reading everything does once the talk goes on', () => {
    expect(byTotal(false)).toEqual(['subagent', 'everything', 'search', 'notes']);
    expect(byTotal(true)).toEqual(['everything', 'subagent', 'search', 'notes']);
  });

  test('the subagent works between two main requests, and its files never reach them', () => {
    expect(size('subagent').requests.map(({ bySubagent }) => bySubagent)).toEqual([false, true, true, true, false]);
    expect(size('subagent').main).toBeLessThan(size('everything').main / 3);
  });
});

describe.each(locales)('the memory file in %s', async (locale) => {
  const { sessions } = await memoryData(locale);
  const learned = (...kept) => sessions[nameOf(kept)].learned.map(({ value, from }) => `${value} ${from}`);

  test('without one, the agent searches for what is on disk and asks for the rest', () => {
    expect(learned()).toEqual(['US$180 search', 'US$60 search', 'R-2041 person', '55-0193 person']);
    expect(learned('diary', 'printer')).toEqual(learned());
  });

  test('an old line is believed', () => {
    expect(learned('meals', 'staff')).toEqual(['US$180 search', 'US$45 stale', 'R-2041 person', '55-0193 memory']);
  });

  test('every file of up to three lines joins request 1, and saves one search for each value in it', () => {
    expect(Object.keys(sessions)).toHaveLength(1 + 6 + 15 + 20);
    for (const [name, { blocks, lengths, learned }] of Object.entries(sessions)) {
      const opening = blocks.slice(0, lengths[0]).map(({ kind }) => kind);
      expect(opening).toEqual(['system', 'tools', 'user', ...(name ? ['injected'] : [])]);
      const lacking = learned.filter(({ need }) => !name.includes(need));
      expect(learned.filter(({ from }) => from === 'search' || from === 'person')).toEqual(lacking);
      expect(lengths).toHaveLength(1 + lacking.length + Number(lacking.some(({ from }) => from === 'person')));
    }
  });
});

test('a clicker runs each way and then talks on, and tries three memory files', () => {
  expect(checkedDemonstration(waysLogic()).at(-1)).toBe('ran=everything.search.subagent.notes&asked=more');
  expect(checkedDemonstration(memoryLogic({}))).toHaveLength(6);
});

test.each(['kept=diary.hotel.meals.staff', 'kept=hotel.hotel', 'kept=other'])(
  'the address %s keeps nothing',
  (place) => {
    expect(placeIn(memoryLogic({}), place)).toBe('');
  },
);
