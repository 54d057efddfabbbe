import { finishedWhen, walkthrough } from '#machines/walkthrough.ts';
import { oneOf, placeFormat, wholeNumber, type Field } from '#outline/place.ts';
import { choicesWith, type DescribeData } from './describe/choose.ts';
import type { Servers } from './servers/bills.ts';

export const SWITCHES = { skill: ['off', 'on'], mcp: ['off', 'on', 'denied'] } as const;

export const addOnsLogic = () =>
  walkthrough(placeFormat({ skill: oneOf(SWITCHES.skill), mcp: oneOf(SWITCHES.mcp) }), [
    { skill: 'off', mcp: 'off' },
    { skill: 'on', mcp: 'off' },
    { skill: 'off', mcp: 'on' },
    { skill: 'off', mcp: 'denied' },
    { skill: 'on', mcp: 'denied' },
    { skill: 'on', mcp: 'on' },
  ]);

export const LOADS = ['all', 'demand'] as const;

/** A clicker connects the servers, loads on demand, and then shows where that does not pay. */
export function serversLogic({ names }: Pick<Servers, 'names'>) {
  const most = names.length;
  return finishedWhen(
    walkthrough(
      placeFormat({ servers: wholeNumber(1, most), load: oneOf(LOADS) }),
      [
        { servers: 1, load: 'all' },
        { servers: Math.ceil(most / 2), load: 'all' },
        { servers: most, load: 'all' },
        { servers: most, load: 'demand' },
        { servers: 1, load: 'demand' },
      ],
      (values, stop) =>
        values.load === 'all' ? stop.load === 'all' && values.servers > stop.servers : stop.servers === most,
    ),
    ({ servers, load }) => servers > 1 && load === 'demand',
  );
}

export const EXAMPLES = ['vague', 'greedy', 'clear'] as const;
export const LONGEST_DESCRIPTION = 120;

const ownText: Field<string> = { initial: '', parse: (text) => text.slice(0, LONGEST_DESCRIPTION) };

/** `own` is what the student typed. Picking the clear example is not writing one. */
export const describeLogic = (data: DescribeData) =>
  finishedWhen(
    walkthrough(
      placeFormat({ wording: oneOf([...EXAMPLES, 'own']), own: ownText }),
      EXAMPLES.map((wording) => ({ wording })),
    ),
    ({ wording, own }) => wording === 'own' && choicesWith(own, data).every(({ tool, wanted }) => tool === wanted),
  );
