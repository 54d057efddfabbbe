import type { Tags } from '#components/course/build/extensions.ts';
import type { Markup, RichText } from '#outline/types.ts';
import report from '../../../verification.json';
import { verificationWords } from './words/index.ts';

const element = (tag: string, ...children: RichText): Markup => ({ tag, children });
const row = (tag: 'th' | 'td', cells: readonly unknown[]) =>
  element('tr', ...cells.map((cell) => element(tag, String(cell))));
const passing = ({ passed, failed }: { passed: number; failed: number }) => `${passed}/${passed + failed}`;

export const tags: Tags = {
  Verification(_, locale) {
    const t = verificationWords(locale);
    const matched = Object.entries(t.checks).filter(([check]) =>
      report.cases.every((run) => run.matched.includes(check)),
    );
    const rows = report.cases.map((run) =>
      row('td', [
        t.cases[run.name],
        run.steps,
        run.httpRequests,
        `${run.toolCalls} (${run.toolErrors})`,
        `${passing(run.testsBefore)} → ${passing(run.testsAfter)}`,
      ]),
    );
    return {
      text: [
        element('p', t.version(report.dsh)),
        element('table', element('thead', row('th', t.columns)), element('tbody', ...rows)),
        element('p', t.matched),
        element('ul', ...matched.map(([, sentence]) => element('li', sentence))),
      ],
    };
  },
};
