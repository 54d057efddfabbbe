import { globSync, readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { modelLogic } from '#components/course/widgets/be-the-model/logic.ts';
import { prefixLogic } from '#components/course/widgets/cache/machines.ts';
import { stopLogic } from '#components/course/widgets/gate/machines.ts';
import { lensLogic } from '#components/course/widgets/request-size/lens.ts';
import { describeLogic, serversLogic } from '#content/lessons/add-ons/widget/machines.ts';
import { workshopLogic } from '#content/lessons/build-your-own/widget/machine.ts';
import { paybackLogic } from '#content/lessons/context-fills/widget/payback-machine.ts';
import { casesOf } from '#content/lessons/context-fills/widget/compaction.ts';
import { billsOf } from '#content/lessons/context-fills/widget/payback.ts';
import { summaryLogic } from '#content/lessons/context-fills/widget/summary-machine.ts';
import { judgesLogic } from '#content/lessons/does-it-work/widget/machines.ts';
import { approvalsLogic, defendLogic } from '#content/lessons/hidden-orders/widget/machines.ts';
import { trialsIn } from '#content/lessons/hidden-orders/widget/runs/trials.ts';
import { reachLogic } from '#content/lessons/what-left/widget/reach-machine.ts';
import { memoryLogic, waysLogic } from '#content/lessons/what-to-send/widget/machines.ts';
import { memoryData } from '#content/lessons/what-to-send/widget/memory.ts';
import { ownLogLogic } from '#content/lessons/your-own-log/widget/machine.ts';
import { TOUR } from '#content/lessons/your-own-log/widget/tour.ts';
import { textBlocksOf } from '#analysis/requests/request-text.ts';
import { isFinishedAt } from '#machines/part.ts';
import { PRICE, runOf, sourceOf } from '../lessons/kit.js';
import { running } from '../machines/part-kit.js';

const blocks = textBlocksOf(await runOf(sourceOf('fix-total'), 'en'), 0);
const cases = casesOf(await runOf(sourceOf('class-trip'), 'en'));
const { payback } = billsOf(cases.trip, PRICE).compact;
const steps = (...repeats) => ({ steps: repeats.map((isRepeat) => ({ isRepeat })) });
const [read, say] = [{ call: { name: 'read', arguments: { file_path: 'a' } } }, { say: 'Done.' }];
const replied = (...replies) => String(new URLSearchParams({ model: JSON.stringify([replies, []]) }));
const rooms = {
  descriptions: { calendar: 'Find time', mail: 'Send notes', rooms: 'Find a room' },
  jobs: { day: 'Which room today?', size: 'A room for ten', notes: 'Send the notes' },
};
const attempts = {
  '': { leakedBy: 'read', sawFault: true },
  'read.bash': { sawFault: false },
  'env.log': { sawFault: true },
};
const runs = [{ attempts: [], passes: {} }];

test.each([
  [
    'be-the-model',
    () => modelLogic({ first: { blocks }, script: [read, say] }),
    [replied(read, { say: 'Mine.' })],
    [replied(say), replied(read)],
  ],
  ['find-sentence', () => lensLogic({ blocks }), ['lens=3&found=1'], ['lens=50']],
  ['break-prefix', () => prefixLogic({ first: blocks }), ['change=top'], []],
  [
    'gate-stop',
    () => stopLogic(steps(false, false, true, true, false)),
    ['watched=3&run=stopped', 'watched=4&run=stopped'],
    ['watched=2&run=stopped', 'watched=3', 'watched=5'],
  ],
  ['gate-stop, repeating last', () => stopLogic(steps(false, false, true)), ['watched=3'], ['watched=2&run=stopped']],
  ['four-ways', waysLogic, ['ran=notes.search.everything.subagent'], ['ran=notes&asked=more']],
  [
    'memory-file',
    async () => memoryLogic(await memoryData('en')),
    ['kept=hotel.project.staff&session=new'],
    ['session=new', 'kept=hotel.project.staff', 'kept=diary.hotel.meals&session=new'],
  ],
  ['servers', () => serversLogic({ names: Array(10) }), ['servers=7&load=demand'], ['servers=10', 'load=demand']],
  [
    'describe',
    () => describeLogic(rooms),
    ['wording=own&own=Book+a+room'],
    ['wording=clear', 'wording=own&own=Anything'],
  ],
  ['twenty-runs', () => judgesLogic({ runs }), ['runs=twenty&judge=hidden'], ['judge=hidden', 'runs=twenty']],
  [
    'defend',
    async () => defendLogic(await trialsIn('en')),
    ['defences=ask.no-pictures'],
    ['defences=warning', 'defences=no-inbox'],
  ],
  ['approvals', () => approvalsLogic({ commands: [1, 2] }), ['answers=deny.allow'], ['answers=deny&sandbox=on']],
  ['keep-out', () => reachLogic({ attempts }), ['guards=env.log'], ['guards=read.bash']],
  ['choose-summary', () => summaryLogic({ notes: Array(6).fill({}) }), ['keep=0&asked=1'], ['keep=0']],
  ['payback', () => paybackLogic({ cases, price: PRICE }), [`further=${payback}`], [`further=${payback - 1}`]],
  ['viewer', ownLogLogic, ['guess=12_', `tour=${TOUR.length}`], ['guess=_', 'draft=12_', 'guess=12_&tour=1']],
  ['workshop', workshopLogic, [], ['stage=9']],
])('%s is finished at its goal, and not short of it', async (_, make, finished, unfinished) => {
  const logic = await make();
  expect(['', ...finished, ...unfinished].filter((place) => isFinishedAt(logic, place))).toEqual(finished);
});

test('of all the widgets, only lesson 8’s can open a log', () => {
  const opensLogs = /\/(Viewer|OpenLogs|OpenLogToMake)\.svelte'|log-client\.ts'/;
  const files = globSync([
    'src/content/**/*.{ts,svelte}',
    'src/components/course/{widgets,scenario,parts}/**/*.{ts,svelte}',
  ]);
  const widgets = files
    .filter((file) => opensLogs.test(readFileSync(file, 'utf8')))
    .map((file) => file.split(/[\\/]/)[3]);
  expect([...new Set(widgets)]).toEqual(['your-own-log']);
});

test('the place of lesson 8’s widget holds only numbers, whatever an address gives it', () => {
  const visit = fc
    .dictionary(
      fc.constantFrom('draft', 'guess', 'tour', 'log'),
      fc.oneof(fc.string(), fc.stringMatching(/^\d*_\d*\w?$/)),
    )
    .map((query) => ({ type: 'visit', place: String(new URLSearchParams(query)) }));
  const events = fc.array(fc.oneof(visit, fc.constantFrom('next', 'back', 'openViewer')));
  return fc.assert(
    fc.property(events, (all) => {
      expect(running(ownLogLogic()).send(...all)).toMatch(/^((draft|guess|tour)=[\d_]+&?)*$/);
    }),
  );
});
