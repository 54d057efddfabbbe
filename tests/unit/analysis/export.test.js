import { expect, test } from 'vitest';
import { cardOf, toCsv, toJson } from '../../../src/analysis/export.ts';
import { answer, PRICES, record, say, used } from './answers-kit.js';

const { session } = record((main, builder) => {
  builder.title = builder.provider = builder.permission.preset = 'MARKER';
  say(main, 100, 'MARKER');
  main.failedAttempt({ model: 'MARKER' });
  main.reply([{ type: 'call', id: 'MARKER', name: 'MARKER', kind: 'other', arguments: 'MARKER' }], used(100, 0), 50);
  answer(main, { model: 'MARKER' });
  answer(builder.thread({ role: 'subagent' }), used(300, 200));
});

test('the CSV has a row for each request, with unknowns left empty', () => {
  expect(toCsv(session, { models: PRICES }).split('\r\n')).toEqual([
    'role,thread,request,turn,failed,basis,input,uncachedInput,cacheRead,cacheWrite,cacheWrite1h,output,outputIsLowerBound,costUsd',
    'main,0,1,1,false,reported,100,100,0,,,50,false,0.0035',
    'main,0,2,1,false,estimated,150,,,,,,false,',
    'main,0,,1,true,not-reported,,,,,,,false,',
    'subagent,1,1,,false,reported,300,100,200,,,50,false,0.0037',
    '',
  ]);
});

test('the JSON has the headline figures, with unknowns as null', () => {
  expect(JSON.parse(toJson(session, { models: PRICES }))).toMatchObject({
    figures: { turns: 1, requests: 2, subagentRequests: 1 },
    costUsd: { basis: 'at-least', value: 0.0072 },
    requests: [{ cacheWrite: null }, { costUsd: null }, { request: null }, { thread: 1 }],
  });
});

test.each([
  [
    { model: 'MARKER', pricedAs: 'big' },
    { edited: false, standIn: true },
  ],
  [
    { model: 'm', rates: { output: 1 } },
    { edited: true, standIn: false },
  ],
  [
    { model: 'big', rates: { output: 1 } },
    { edited: false, standIn: false },
  ],
  [
    { model: 'another', pricedAs: 'big' },
    { edited: false, standIn: false },
  ],
])('the JSON says whether %j bears on this session', (choice, prices) => {
  expect(JSON.parse(toJson(session, { models: PRICES, choices: [choice] }))).toMatchObject({ prices });
});

test.each([toCsv, toJson, cardOf])('%o holds no name or text from the log', (write) => {
  expect(
    JSON.stringify(write(session, { models: PRICES, choices: [{ model: 'MARKER', pricedAs: 'big' }] })),
  ).not.toMatch(/MARKER|big/);
});
