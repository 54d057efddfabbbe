import type { Phase } from '#analysis/playback/beats.ts';

/** The loop with everything else left out, and the phases that each line carries out. */
export const LOOP: readonly (readonly [code: string, ...phases: Phase[]])[] = [
  ['do {', 'prompt'],
  ['  request = [system, tools, ...history];', 'assemble'],
  ['  reply = await model(request);', 'send'],
  ['  history.push(reply);', 'reply'],
  ['  for (const call of reply.calls) {'],
  ['    ok = await check(call);', 'check'],
  ['    result = ok ? await run(call) : no;', 'execute'],
  ['    history.push(result);', 'append'],
  ['  }'],
  ['} while (reply.calls.length > 0);', 'end'],
];

/** `LOOP` as Shiki coloured it at build time. */
export type HighlightedLoop = readonly {
  readonly phases: readonly Phase[];
  readonly tokens: readonly (readonly [text: string, colour?: string])[];
}[];
