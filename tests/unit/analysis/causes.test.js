import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fileOfCall } from '../../../src/analysis/calls/call-file.ts';
import { causesOf } from '../../../src/analysis/cost/causes/causes.ts';
import { eachCharge } from '../../../src/analysis/cost/causes/charges.ts';
import { nameAt } from '../../../src/analysis/cost/causes/parts.ts';
import { pricingFrom } from '../../../src/analysis/cost/prices.ts';
import { restartableTurns } from '../../../src/analysis/cost/restart.ts';
import { costOf } from '../../../src/analysis/cost/session-cost.ts';
import { whatIf } from '../../../src/analysis/cost/what-if.ts';
import { isOnMap, runsOf } from '../../../src/analysis/requests/map-area.ts';
import { mapRows } from '../../../src/analysis/requests/request-map.ts';
import { sum } from '../../../src/session/lookup.ts';
import { answer, micro, PRICES, pricing, record, say, text, used } from './answers-kit.js';

const causeIn = (recording, kind, prices = pricing) =>
  causesOf(recording, prices).causes.find((cause) => cause.kind === kind);
const amounts = ({ causes }) => causes.map(({ kind, amount }) => [kind, micro(amount)]);
const as = (format, { session, content }) => ({ session: { ...session, format }, content });
const tool = (name, rest) => ({ type: 'tool', definition: { name }, ...rest });

/** A reply of 50 tokens that makes one call, and its result. */
function call(main, exchange, tokens, [name, kind, input] = ['read', 'read', { path: 'SECRET.txt' }]) {
  main.reply([{ type: 'call', id: 'a', name, kind, arguments: input }], exchange, 50);
  main.result('a', text('Same'), 'ok', { tokens });
}

/** Inputs of 1,100, 6,150 and 6,300. The last is in a second turn. */
const small = ({ last = used(6300, 6150), head = ['system', text('Rules')] } = {}) =>
  record((main) => {
    main.setHead(...head, { tokens: 1000 });
    say(main);
    call(main, used(1100, 0), 5000);
    answer(main, used(6150, 1100, { endMs: 0 }));
    say(main);
    answer(main, last);
  });

describe('the ranking', () => {
  test('each block is charged where it lay, the dearest cause first', () => {
    expect(amounts(causesOf(small(), pricing))).toEqual([
      ['results', 5000 * 10 + 5000],
      ['head', 1000 * 10 + 1000 + 1000],
      ['output', 150 * 50],
      ['conversation', 100 * 10 + (100 + 50 * 10) + (150 + 150 * 10)],
    ]);
  });

  test('a miss takes only what it cost beyond a hit', () => {
    const [hit, missed] = [small(), small({ last: used(6300, 0) })].map((each) => amounts(causesOf(each, pricing)));
    expect(Object.fromEntries(missed)).toEqual({ ...Object.fromEntries(hit), 'cache-miss': 6150 * 9 });
  });

  test('a summary that no cache could hold is no miss', () => {
    const compacted = record((main) => {
      main.setHead('system', text('Rules'), { tokens: 1000 });
      say(main, 9000);
      answer(main, used(10_000, 0));
      main.history.replace(0, main.history.length, main.record('summary', text('So far'), { tokens: 3000 }));
      main.mark('compaction');
      answer(main, used(4000, 1000));
    });
    expect(causeIn(compacted, 'cache-miss')).toBeUndefined();
  });

  test('with no price, it is by tokens', () => {
    const { unit, total, causes } = causesOf(small(), () => undefined);
    expect([unit, total, causes[0].kind, causes[0].amount]).toEqual(['tokens', 13_550 + 150, 'results', 10_000]);
  });

  test('results are listed by tool and by file, and no name is in the answer', () => {
    const recording = small();
    const { tools, files } = causeIn(recording, 'results');
    expect(files).toMatchObject([{ tokens: 5000, times: 2 }]);
    expect([...tools, ...files].map(({ source }) => nameAt(recording, source))).toEqual(['read', 'SECRET.txt']);
    expect(JSON.stringify(causesOf(recording, pricing))).not.toContain('SECRET');
  });

  test('output is lit where the map in dollars draws it, and has no place on one in tokens', () => {
    const recording = small();
    const runs = runsOf(causeIn(recording, 'output').area, mapRows(recording.session, { pricing }), 0);
    expect(runs.map(([{ start, end }]) => micro(end - start))).toEqual(Array(3).fill(50 * 50));
    expect(isOnMap(causeIn(recording, 'output', () => undefined).area)).toBe(false);
  });

  test.each([
    ["sed -n '1,200p' src/a.ts", 'src/a.ts'],
    ['nl -ba "my notes.md" | head -n 20', 'my notes.md'],
    ['cat a.ts b.ts', undefined],
    ['cat a.ts && npm test', undefined],
    ['rg total src', undefined],
  ])('the file that `%s` prints', (command, file) => {
    expect(fileOfCall({ kind: 'command', arguments: { command } })).toBe(file);
  });
});

describe('inherited history', () => {
  /** 100,000 tokens that the log does not hold, then ten turns of one request. */
  const resumed = (notices = [{ code: 'history-elsewhere' }]) =>
    record((main, builder) => {
      builder.notices.push(...notices);
      for (let turn = 0; turn < 10; turn++) {
        say(main);
        answer(main, used(100_100 + 150 * turn, turn && 99_950 + 150 * turn));
      }
    });

  test('is what a log that begins late already carried', () => {
    expect(micro(causeIn(resumed(), 'inherited').amount)).toBe(100_000 * (10 + 9));
    expect(causeIn(resumed([]), 'inherited')).toBeUndefined();
  });

  test('is dropped by a restart, all but a usual head', () => {
    const { first, assumedTokens } = whatIf(resumed().session, { turn: 0, summaryTokens: 500 }, pricing);
    expect([first.restarted.tokens, assumedTokens]).toEqual([20_000 + 500 + 100, 20_000]);
    expect(causeIn(resumed(), 'inherited').remedy).toMatchObject({ code: 'compact-at', turn: 1, setting: '/compact' });
  });

  test('is credited only with its own part of what a restart saves', () => {
    const { causes, compacting } = causesOf(resumed(), pricing);
    const remedyOf = (kind) => causes.find((cause) => cause.kind === kind).remedy;
    // The summary must be paid for, and it is itself conversation.
    expect(remedyOf('inherited').saving).toBe(compacting.saving);
    expect(remedyOf('conversation')).toEqual({ code: 'compact', setting: '/compact' });
  });

  test('lights that much of every row', () => {
    const recording = resumed();
    const runs = runsOf(causeIn(recording, 'inherited').area, mapRows(recording.session), 1);
    expect(runs).toEqual(Array(10).fill([{ start: 0, end: 100_000 }]));
  });
});

describe('savings', () => {
  test('long results are cut with the agent’s own setting', () => {
    const { remedy } = causeIn(as('codex', small()), 'results');
    expect([remedy.setting, micro(remedy.saving)]).toEqual([expect.stringContaining('tool_output'), 3000 * 11]);
  });

  test('a cut that goes under the long-context limit saves the surcharge too', () => {
    const times = { input: 2, cacheRead: 2, cacheWrite: 2, cacheWrite1h: 2, output: 1 };
    const tiered = pricingFrom([{ ...PRICES[0], long: { above: 5000, times } }]);
    const inputOfLastTwo = 1100 + 5050 * 10 + 6150 + 150 * 10;
    expect(micro(causeIn(small(), 'results', tiered).remedy.saving)).toBe(inputOfLastTwo + 3000 * 11);
  });

  test('unused tools leave the head, and a deferred one is not among them', () => {
    const recording = small({
      head: ['tools', [tool('read'), tool('ping'), tool('edit'), tool('mail', { isDeferred: true })]],
    });
    const { amount, remedy, tools } = causeIn(recording, 'unused-tools');
    expect(tools.map(({ source }) => nameAt(recording, source))).toEqual(['ping', 'edit']);
    expect([amount, remedy.saving, causeIn(recording, 'head').amount].map(micro)).toEqual([6000, 6000, 6000]);
  });

  test('a head that is mostly unused tools has no 1,000 tokens left to trim', () => {
    const recording = record((main) => {
      main.setHead('tools', [tool('read'), tool('ping'), tool('mail')], { tokens: 1500 });
      say(main);
      call(main, used(1600, 0), 100);
    });
    expect(causeIn(recording, 'head').remedy.saving).toBeUndefined();
  });

  test('one that also makes a miss smaller says so', () => {
    const head = ['tools', [tool('read'), tool('ping')]];
    const { amount, remedy } = causeIn(small({ head, last: used(6300, 0) }), 'unused-tools');
    expect([micro(amount), micro(remedy.saving), remedy.isOverall]).toEqual([500 * 12, 500 * 21, true]);
  });

  test('an hour of cache is charged for on every write', () => {
    const written = (input, cacheRead, rest) => ({
      model: 'm',
      usage: { cacheRead, cacheWrite: input - cacheRead, output: 50 },
      ...rest,
    });
    const paused = (minutes) =>
      record((main) => {
        say(main, 10_000);
        answer(main, written(10_000, 0, { endMs: 0 }));
        say(main);
        answer(main, written(10_150, 0, { startMs: minutes * 60_000 }));
      });
    const remedyAfter = (minutes) => causeIn(as('claude-code', paused(minutes)), 'cache-miss').remedy;
    expect([remedyAfter(10).code, micro(remedyAfter(10).saving)]).toEqual(['longer-cache', 10_000 * 11 - 10_150 * 8]);
    expect([remedyAfter(90).code, micro(remedyAfter(90).saving)]).toEqual(['no-pause', 10_000 * 11]);
  });

  test('none is claimed for a miss with no cause, or for output', () => {
    const recording = small({ last: used(6300, 0, { startMs: 1000 }) });
    expect(causeIn(recording, 'cache-miss').remedy).toEqual({ code: 'unavoidable' });
    expect(causeIn(recording, 'output').remedy.saving).toBeUndefined();
  });

  test('a circle takes its requests whole, and stopping it also shortens the later ones', () => {
    const circling = record((main) => {
      say(main, 1000);
      for (let step = 0; step < 4; step++) call(main, used(1000 + 150 * step, step && 850 + 150 * step), 100);
      answer(main, used(1600, 1450));
    });
    const { amount, remedy, area } = causeIn(circling, 'circles');
    const twoRequests = 1150 + 1300 + 2 * (150 * 10 + 50 * 50);
    expect([area.requests, micro(amount), micro(remedy.saving)]).toEqual([[2, 3], twoRequests, twoRequests + 300]);
  });

  test('a session too long to try every turn still gets the best one', () => {
    const long = record((main) => {
      let [input, cached] = [0, 0];
      for (let step = 0; step < 900; step++) {
        const tokens = step === 610 ? 90_000 : 100 + ((step * 37) % 400);
        if (step % 6 === 0) say(main, tokens);
        else main.append('result', text('File'), { tokens });
        answer(main, used((input += tokens), step % 97 ? cached : 0));
        [cached, input] = [input, input + 50];
      }
    });
    const savings = restartableTurns(long.session).map((turn) => {
      const { carriedOn, restarted } = whatIf(long.session, { turn, summaryTokens: 2000 }, pricing);
      return carriedOn.dollars - restarted.dollars;
    });
    expect(causesOf(long, pricing).restart.saving).toBe(Math.max(...savings));
  });
});

test('in any session the causes add up to the cost, and the parts to their cause', async () => {
  const tokens = fc.oneof(fc.constant(0), fc.nat(300), fc.nat(80_000));
  const usage = fc.record(
    { uncachedInput: tokens, cacheRead: tokens, cacheWrite: tokens, output: tokens, lastPassInput: tokens },
    { requiredKeys: [] },
  );
  const exchange = fc.record(
    { usage, model: fc.constantFrom('m', 'm', 'big', 'unlisted'), startMs: fc.nat(1e7), endMs: fc.nat(1e7) },
    { requiredKeys: ['model'] },
  );
  const ACTS = {
    say: (main, _, size) => say(main, size),
    answer: (main, each) => answer(main, each),
    call: (main, each, size) => call(main, each, size),
    repeat: (main, each, size) => [1, 2, 3, 4].forEach(() => call(main, each, size)),
    inject: (main, _, size) => main.append('injected', text('Note'), { tokens: size }),
    tools: (main, _, size) => main.setHead('tools', [tool('read'), tool(`t${size}`)], { tokens: size }),
    fail: (main, each) => main.failedAttempt(each),
    rewind: (main) => [main.history.truncate(main.history.length >> 1), main.mark('rewind')],
    compact: (main) => [main.history.truncate(0), main.append('summary', text('So far')), main.mark('compaction')],
    subagent: (_, each, __, builder) => answer(builder.thread({ role: 'subagent' }), each),
    title: (_, each, __, builder) => answer(builder.thread({ role: 'auxiliary' }), each),
  };
  const acts = fc.array(fc.tuple(fc.constantFrom(...Object.keys(ACTS)), exchange, tokens), { size: 'medium' });

  await fc.assert(
    fc.property(acts, fc.boolean(), fc.boolean(), (list, beginsLate, isFork) => {
      const recording = record((main, builder) => {
        if (beginsLate) builder.notices.push({ code: 'history-elsewhere' });
        main.inheriting = true;
        if (isFork) main.user(text('Earlier'), { tokens: 500 });
        main.inheriting = false;
        for (const [act, each, size] of list) ACTS[act](main, each, size, builder);
      });
      const cost = costOf(recording.session, pricing).total.value ?? 0;
      const charges = [];
      eachCharge(recording.session, pricing, (_, __, dollars) => charges.push(dollars));
      expect(sum(charges, (dollars) => dollars)).toBeCloseTo(cost, 8);
      expect(Math.min(...charges)).toBeGreaterThan(-1e-12);

      const { total, causes } = causesOf(recording, pricing);
      if (cost) expect(total).toBe(cost);
      const all = (parts) => sum(parts, ({ amount }) => amount);
      expect(all(causes)).toBeCloseTo(total, 6);
      for (const { amount, remedy, misses, tools, files } of causes) {
        const most = remedy.isOverall && remedy.code !== 'compact-at' ? total : amount;
        expect(remedy.saving ?? 0).toBeLessThanOrEqual(most + total * 1e-9);
        for (const parts of [misses, tools, files].filter(Boolean)) expect(all(parts)).toBeCloseTo(amount, 6);
      }
    }),
    { numRuns: 300 },
  );
});
