import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createActor, SimulatedClock } from 'xstate';
import { beatsOf } from '../../../src/analysis/playback/beats.ts';
import { sceneAt } from '../../../src/analysis/playback/scene.ts';
import { moved, settle, START } from '../../../src/machines/player/cursor.ts';
import { playScenario } from '../../../src/runs/play-scenario.ts';
import { playerMachine } from '../../../src/machines/player/machine.ts';

const { playable } = await playScenario(readFileSync('src/content/scenarios/fix-total.yaml', 'utf8'), 'en');
const paths = playable.runs.map((run) => ({ ...run, beats: beatsOf(run.session) }));
const asking = { policy: { edit: 'ask' }, answers: [] };
const phasesAt = (place) => paths[settle(paths, { ...place, step: 99 }).path].beats.map(({ phase }) => phase).join(' ');

test('each call is checked, executed and appended, but a denied one is never executed', () => {
  const step = 'assemble send reply check execute append';
  expect(phasesAt(START)).toBe(`prompt ${step} ${step} assemble send reply end`);
  expect(phasesAt({ ...asking, answers: ['deny'] })).toBe(
    `prompt ${step} assemble send reply check append assemble send reply end`,
  );
});

test('a result waits outside the request that asked for it, and is new in the next', () => {
  const [{ session, beats }] = paths;
  const last = (step) => {
    const { message, state } = sceneAt(session, beats, step).stack.at(-1);
    return `${session.messages[message].kind} ${state}`;
  };
  expect([5, 6, 7].map(last)).toEqual(['assistant waiting', 'result waiting', 'result new']);
  expect([1, 2, 7, 8].map((step) => sceneAt(session, beats, step).requestsSent)).toEqual([0, 1, 1, 2]);
});

test('the cursor stops at an open question, and forgets an answer that lies ahead', () => {
  const atQuestion = settle(paths, { ...asking, step: 15 });
  expect(atQuestion).toMatchObject({ step: 10, isAsking: true });
  expect(moved(paths, atQuestion, { type: 'next' })).toBeUndefined();
  const denied = moved(paths, atQuestion, { type: 'answer', answer: 'deny' });
  expect(denied).toMatchObject({ step: 11, answers: ['deny'], isAsking: false });
  expect(moved(paths, denied, { type: 'back' })).toEqual(atQuestion);
  expect(moved(paths, denied, { type: 'rule', tool: 'edit', rule: 'allow' })).toMatchObject({
    path: 0,
    policy: {},
    answers: [],
    step: 11,
  });
});

test('autoplay steps at once, then at its speed, and stops when paused or at the end', () => {
  const clock = new SimulatedClock();
  let step = 0;
  const actor = createActor(playerMachine({ canGoOn: () => step < 4, goOn: () => step++, speed: () => 2 }), {
    clock,
  }).start();
  const after = (ms) => {
    for (let passed = 0; passed < ms; passed += 10) clock.increment(10);
    return step;
  };
  actor.send({ type: 'play' });
  expect([after(1500), after(200)]).toEqual([1, 2]);
  actor.send({ type: 'pause' });
  expect(after(9000)).toBe(2);
  actor.send({ type: 'play' });
  expect(after(9000)).toBe(4);
  expect(actor.getSnapshot().matches('paused')).toBe(true);
});
