import { promptsOf } from '../../../../analysis/requests/request-text.ts';
import { compactionOf, notesOf } from './summary-choice.ts';
import { at } from '../../../../session/lookup.ts';
import { builtInScenario } from '../../../../components/course/build/scenarios.ts';
import { priceList } from '../../../../analysis/cost/price-list.ts';
import { peakPrice } from '../../../../components/course/build/price.ts';
import { casesOf } from './cases.ts';
import type { Tags } from '../../../../components/course/build/extensions.ts';

export const tags: Tags = {
  async ChooseSummary({ scenario }, locale) {
    const [run] = (await builtInScenario(scenario, locale)).runs;
    const { session, disks, touched } = run;
    const { turn, head, history, summary } = compactionOf(run);
    const limit = session.threads[0].requests[0]?.contextWindow;
    if (!limit) throw new Error(`Scenario "${scenario}" needs a contextWindow.`);

    const files = disks[0].files.map(({ path, lines }) => ({ path, lines: lines.map(({ text }) => text) }));
    const chat = promptsOf(run)
      .slice(0, turn)
      .map(({ text }, index) => ({
        text,
        paths: touched.filter((_, call) => at(session.messages, at(session.calls, call).message).turn === index).flat(),
      }));
    const sized = (blocks: typeof head) => blocks.map(({ kind, tokens }) => ({ kind, tokens }));
    return {
      id: 'choose-summary',
      view: 'ChooseSummary',
      data: {
        limit,
        chat,
        head: sized(head),
        history: sized(history),
        fullSummary: summary.text,
        notes: notesOf(run, files),
      },
    };
  },

  async Payback({ scenario }, locale) {
    const [run] = (await builtInScenario(scenario, locale)).runs;
    return {
      id: 'payback',
      view: 'Payback',
      data: { cases: casesOf(run), price: peakPrice(run.session), date: priceList.date },
    };
  },
};
