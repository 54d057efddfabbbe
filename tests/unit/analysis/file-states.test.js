import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { FileStates } from '../../../src/analysis/findings/circles/file-states.ts';

const LINES = 8;
const change = fc.record({ line: fc.nat(LINES - 1), value: fc.nat(2), above: fc.nat(2), below: fc.nat(2) });

test('one state never stands for two different files, however much each edit quotes', async () => {
  await fc.assert(
    fc.property(fc.array(change, { maxLength: 30, size: 'max' }), (changes) => {
      const lines = Array.from({ length: LINES }, (_, line) => `v${line} = 0;\n`);
      const files = new FileStates();
      const seen = new Map([[files.state, lines.join('')]]);
      for (const { line, value, above, below } of changes) {
        const quoted = () => lines.slice(Math.max(0, line - above), line + below + 1).join('');
        const before = quoted();
        lines[line] = `v${line} = ${value};\n`;
        files.rewrite({ path: 'a', before, after: quoted() }, false);
        expect(seen.get(files.state) ?? lines.join('')).toBe(lines.join(''));
        seen.set(files.state, lines.join(''));
      }
    }),
    { numRuns: 2000 },
  );
});
