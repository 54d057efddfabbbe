import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { History } from '../../../src/session/history.ts';
import { carriedBy, firstSent, timesSent } from '../../../src/session/spans.ts';

const step = fc.tuple(
  fc.constantFrom('append', 'append', 'send', 'send', 'replace', 'drop', 'return', 'system', 'tools'),
  fc.nat(),
  fc.nat(),
);

/** Applies the steps to a history, and to plain lists that are copied for every request. */
function run(steps) {
  const history = new History();
  const [head, list, requests] = [{}, [], []];
  steps.forEach(([action, a, b], message) => {
    const start = a % (list.length + 1);
    const end = start + (b % (list.length - start + 1));
    if (action === 'send') {
      history.send();
      requests.push([head.system, head.tools, ...list].filter((id) => id !== undefined));
    } else if (action === 'system' || action === 'tools') {
      head[action] = a % 4 ? message : undefined;
      history.setHead(action, head[action]);
    } else if (action === 'drop') {
      history.replace(start, end);
      list.splice(start, end - start);
    } else if (action === 'replace' && end > start) {
      history.replace(start, end, message);
      list.splice(start, end - start, message);
    } else {
      const earlier = requests.flat().filter((id) => !list.includes(id) && steps[id][0] === 'append');
      const id = (action === 'return' ? earlier[a % earlier.length] : undefined) ?? message;
      history.append(id);
      list.push(id);
    }
  });
  return { thread: { spans: history.finish() }, requests };
}

test('spans say what a copy of every request would', async () => {
  const property = fc.property(fc.array(step, { maxLength: 80, size: 'max' }), (steps) => {
    const { thread, requests } = run(steps);
    expect(requests.map((_, index) => carriedBy(thread, index).map((span) => span.message))).toEqual(requests);
    const ids = [...steps.keys()];
    expect(ids.map((id) => timesSent(thread, id))).toEqual(
      ids.map((id) => requests.filter((each) => each.includes(id)).length),
    );
    expect([...firstSent(thread, ids.length)]).toEqual(
      ids.map((id) => requests.findIndex((each) => each.includes(id))),
    );
  });
  await fc.assert(property, { numRuns: 500 });
});
