import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { asOf, rowsUpTo, threeViewsOf } from '../../../src/content/lessons/under-the-hood/widget/three-views/views.ts';
import { setUpsOf } from '../../../src/content/lessons/under-the-hood/widget/add-ons/set-ups.ts';
import { locales } from '../../../src/i18n/locales.ts';
import { exportDsh } from '../../../src/scenario/export/dsh.ts';
import { carriedBy } from '../../../src/session/spans.ts';
import { partText } from '../../../src/session/tokens.ts';
import { playable } from '../scenario/support.js';

const sourceOf = (name) => readFileSync(`src/content/scenarios/${name}.yaml`, 'utf8');

describe.each(locales)('the packing list in %s', async (locale) => {
  const { runs, folder } = await playable(sourceOf('packing-list'), locale);
  const logOf = (run) => exportDsh(run, folder)[0].text;

  test.each(runs)('the context derived from the log is what each request of path %# carried', (run) => {
    const { lines, context } = threeViewsOf(logOf(run));
    const { session, content } = run;
    const derived = lines.flatMap(({ type }, line) =>
      type === 'assistant/message' ? [asOf(context, line - 1).map(({ kind, text }) => [kind, text])] : [],
    );
    const sent = session.threads[0].requests.map((_, request) =>
      carriedBy(session.threads[0], request).map(({ message }) => {
        const { kind } = session.messages[message];
        return [kind, kind === 'tools' ? 'read, write' : content.parts[message].map(partText).join('\n')];
      }),
    );
    expect(derived).toEqual(sent);
  });

  test('no row of the log is lost, and the screen keeps what a summary replaced', () => {
    const log = logOf(runs[0]);
    const views = threeViewsOf(log);
    expect(`${views.lines.flatMap(({ rows }) => rows).join('\n')}\n`).toBe(log);
    expect(rowsUpTo(views, Infinity)).toBe(log.match(/\n/g).length);
    expect(asOf(views.screen, views.lines.length).map(({ kind }) => kind)).toEqual(
      'prompt title call asked allowed result answer command prompt answer'.split(' '),
    );
  });
});

test.each(locales)('add-ons change the blocks of the trip notice and not its loop, in %s', async (locale) => {
  const setUps = await setUpsOf(sourceOf('trip-notice'), locale);
  const addedTo = ({ blocks }) => blocks.flatMap(({ kind, owedTo }) => owedTo.map((addOn) => `${kind}:${addOn}`));
  expect(setUps.map(({ skill, mcp, requests }) => [skill, mcp, ...addedTo(requests[0])].join(' '))).toEqual([
    'off off',
    'on off tools:skill injected:skill',
    'off on tools:mcp',
    'off denied tools:mcp',
    'on on tools:skill tools:mcp injected:skill',
    'on denied tools:skill tools:mcp injected:skill',
  ]);
  for (const { events, requests, mcp, answer } of setUps) {
    expect(events.map(({ type }) => type).join(' ')).toBe(
      'turn/start step/start assistant/message tool/call tool/result step/end step/start assistant/message step/end turn/end',
    );
    // The scripted answer gives the day only where the model was really sent it.
    const wasSent = requests[1].blocks.some(({ text }) => text.includes('2027-03-12'));
    expect([wasSent, answer.includes('12')]).toEqual([mcp === 'on', mcp === 'on']);
  }
});
