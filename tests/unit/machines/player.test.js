import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { SimulatedClock } from 'xstate';
import { beatsOf } from '../../../src/analysis/playback/beats.ts';
import { sceneAt } from '../../../src/analysis/playback/scene.ts';
import { settle } from '../../../src/machines/player/cursor.ts';
import { playScenario } from '../../../src/runs/play-scenario.ts';
import { playerLogic } from '../../../src/machines/player/machine.ts';
import { checkedDemonstration, running } from './part-kit.js';

const { playable } = await playScenario(readFileSync('src/content/scenarios/fix-total.yaml', 'utf8'), 'en');
const paths = playable.runs.map((run) => ({ ...run, beats: beatsOf(run.session) }));
const asking = { policy: { edit: 'ask' }, answers: [] };
const phasesAt = (place) => paths[settle(paths, { ...place, step: 99 }).path].beats.map(({ phase }) => phase).join(' ');

test('each call is checked, executed and appended, but a denied one is never executed', () => {
  const step = 'assemble send reply check execute append';
  expect(phasesAt({ policy: {}, answers: [] })).toBe(`prompt ${step} ${step} assemble send reply end`);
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

const logic = playerLogic(paths);
const visit = (place) => ({ type: 'visit', place });

test('Next stops at an open question, and going back forgets the answer', () => {
  const { actor, send } = running(logic);
  const atQuestion = send(visit('step=16&policy=edit.ask'));
  expect(atQuestion).toBe('step=11&policy=edit.ask');
  expect(actor.getSnapshot().value).toBe('asking');
  expect(send('step', 'play')).toBe(atQuestion);
  const deny = { type: 'answer', answer: 'deny' };
  expect(send(deny, deny)).toBe('step=12&policy=edit.ask&answers=deny');
  expect(send('back')).toBe(atQuestion);
  expect(send(deny, { type: 'rule', tool: 'edit', rule: 'allow' })).toBe('step=12');
});

test('a clicker allows, unless a cue says to deny', () => {
  expect(checkedDemonstration(logic)).toHaveLength(17);
  expect(checkedDemonstration(logic, 'policy=edit.ask').at(-1)).toBe('step=17&policy=edit.ask&answers=allow');
  expect(checkedDemonstration(logic, 'step=11&policy=edit.ask&clicker=deny').at(-1)).toMatch(/^step=16.*answers=deny/);
});

test('a log’s recorded approval asks nothing', () => {
  const { beats } = paths.find(({ choices }) => choices.answers.length);
  expect(running(playerLogic([{ beats }])).send(visit('step=11'), 'step')).toBe('step=12');
});

test('autoplay steps at once, then at its speed, and stops at a press, a question or the end', () => {
  const clock = new SimulatedClock();
  const { actor, send } = running(logic, { clock });
  const after = (ms) => {
    for (let passed = 0; passed < ms; passed += 100) clock.increment(100);
    return send();
  };
  send({ type: 'speed', speed: 2 }, 'play');
  expect([after(1500), after(200)]).toEqual(['step=2', 'step=3']);
  send('back');
  expect(after(9000)).toBe('step=2');
  send('play');
  expect([after(60_000), actor.getSnapshot().value]).toEqual(['step=17', 'paused']);
  expect(send('play')).toBe('step=2');
  send(visit('policy=edit.ask'), 'play');
  expect([after(60_000), actor.getSnapshot().value]).toEqual(['step=11&policy=edit.ask', 'asking']);
});
