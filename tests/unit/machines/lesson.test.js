import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createActor } from 'xstate';
import { beatsOf } from '../../../src/analysis/playback/beats.ts';
import { logicsOf } from '../../../src/components/course/logic.ts';
import { lessonMachine } from '../../../src/machines/lesson.ts';
import { playerLogic } from '../../../src/machines/player/machine.ts';
import { slidesOf } from '../../../src/outline/slides.ts';
import { playScenario } from '../../../src/runs/play-scenario.ts';

const { playable } = await playScenario(readFileSync('src/content/scenarios/fix-total.yaml', 'utf8'), 'en');
const paths = playable.runs.map((run) => ({ ...run, beats: beatsOf(run.session) }));
const paragraph = { tag: 'p', children: ['word '.repeat(120)] };
const options = ['wrong', 'right'].map((id) => ({ id, isCorrect: id === 'right' }));
const slides = slidesOf({
  parts: [
    { kind: 'predict', id: 'guess', options, within: 'stage' },
    { kind: 'widget', id: 'stage', view: 'Stage', data: paths },
    { kind: 'widget', id: 'map', view: 'Map', follows: 'stage' },
    { kind: 'outcome', id: 'outcome' },
    { kind: 'prose', id: 'heading-alone', body: [] },
    { kind: 'prose', id: 'long', body: [paragraph, paragraph] },
    { kind: 'cue', id: 'cue', widget: 'stage', place: 'step=11&policy=edit.ask&clicker=deny' },
    { kind: 'check', id: 'check', options },
  ],
});

function lesson() {
  const logicOf = logicsOf({ Stage: { logic: playerLogic } });
  const { machine, placeOn } = lessonMachine(slides, ({ part }) => logicOf(part));
  const actor = createActor(machine).start();
  const context = () => actor.getSnapshot().context;
  function send(event, times = 1) {
    for (let left = times; left > 0; left--) actor.send(typeof event === 'string' ? { type: event } : event);
    return `${slides[context().slide].part?.id ?? 'title'} ${placeOn(context())}`.trim();
  }
  return { send, context };
}

test('a class goes through each part, and a cue leaves the main demonstration as it was', () => {
  const { send } = lesson();
  expect([send('startClass'), send('next'), send('next', 17)]).toEqual(['title', 'stage', 'map step=17']);
  expect([1, 2, 3, 4].map(() => send('next'))).toEqual(['outcome', 'outcome outcome=shown', 'long', 'long page=2']);
  expect(send('next', 2)).toBe('stage step=12&policy=edit.ask&answers=deny&clicker=deny');
  expect(send('next', 99)).toBe('check answer=right');
  expect(send('back', 12)).toBe('map step=17');
});

test('a class starts fresh, and leaves the reader’s answers alone', () => {
  const { send, context } = lesson();
  send({ type: 'change', places: { stage: 'step=17', check: 'answer=wrong' } });
  for (const round of [1, 2]) {
    send('startClass');
    expect(send('next'), `round ${round}`).toBe('stage');
    send('next', 99);
    send('leaveClass');
    expect(context().own).toEqual({ stage: 'step=17', check: 'answer=wrong' });
  }
});

test('a class opened in the middle has been through what came before', () => {
  expect(lesson().send({ type: 'startClass', slide: 2 })).toBe('map step=17');
  expect(lesson().send({ type: 'startClass', slide: 2, query: 'step=9' })).toBe('map step=9');
  const { send } = lesson();
  expect([send({ type: 'startClass', slide: 5 }), send('back')]).toEqual([
    expect.stringMatching(/step=11/),
    'long page=2',
  ]);
});

test('back undoes next, whatever the mouse did before', async () => {
  const byMouse = { stage: 'step=11&policy=edit.ask', cue: 'step=3', check: 'answer=wrong', outcome: 'outcome=shown' };
  const moves = fc.array(fc.constantFrom('next', 'next', 'next', 'back', 'mouse'), { maxLength: 30 });
  await fc.assert(
    fc.property(fc.nat(slides.length - 1), moves, (slide, list) => {
      const { send, context } = lesson();
      let before = send({ type: 'startClass', slide });
      for (const move of list) {
        const { key } = slides[context().slide];
        before = send(
          move === 'mouse' ? { type: 'change', places: key in byMouse ? { [key]: byMouse[key] } : {} } : move,
        );
      }
      if (send('next') !== before) expect(send('back')).toBe(before);
    }),
    { numRuns: 300 },
  );
});
