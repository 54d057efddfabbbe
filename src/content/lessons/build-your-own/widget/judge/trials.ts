/** What each stage tries. Names, numbers and lengths come from a seed, so a program cannot hold the answers. */
import { seededRandom } from '#scenario/random.ts';
import { estimateTokens } from '#session/tokens.ts';
import { RULES, type Stage } from '../stages.ts';
import { fill, type Phrases } from './phrases.ts';

/** One edition's words, and the files of lesson 1's exercise. */
export interface Setting {
  readonly phrases: Phrases;
  readonly exercise: Readonly<Record<string, string>>;
}

export type TrialName =
  | 'question'
  | 'memory'
  | 'one-file'
  | 'many-files'
  | 'missing-file'
  | 'broken-json'
  | 'unknown-tool'
  | 'yes-then-no'
  | 'circles'
  | 'long-talk'
  | 'repair'
  | 'repair-denied';

export interface Prompt {
  readonly text: string;
  /** What the answer must hold, and what is wrong if it does not. */
  readonly expects?: readonly [string, 'forgot-user' | 'forgot-reply' | 'error-hidden' | 'summary-lost' | 'unfinished'];
  /** What the user says to an edit. */
  readonly allows?: boolean;
  readonly neverEnds?: boolean;
}

export interface Trial {
  readonly name: TrialName;
  readonly stage: Stage;
  readonly files: Readonly<Record<string, string>>;
  readonly prompts: readonly Prompt[];
  /** A context window that is small enough to fill. */
  readonly window?: number;
}

/** Leaves room for one report and its answer between `RULES.compactAt` and the window. */
const REPORT_TOKENS = 300;

export function trialsOf(stage: Stage, seed: number, { phrases, exercise }: Setting): Trial[] {
  const { asks, says, files: texts } = phrases;
  const random = seededRandom(seed);
  const between = (least: number, most: number) => least + Math.floor(random() * (most - least + 1));
  const trial = (name: TrialName, files: Trial['files'], ...prompts: Prompt[]) => ({ name, stage, files, prompts });
  const numbered = (stem: string, count: number, from = between(10, 80)) =>
    Array.from({ length: count }, (_, index) => `${stem}-${from + index}.txt`);

  const [a, b, room, code] = [between(12, 89), between(12, 89), between(101, 499), between(1000, 9999)];
  const note = `note-${between(10, 99)}.txt`;
  const notes = { [note]: `${fill(texts.note, code)}\n` };
  const add: Prompt = { text: fill(asks.add, a, b), expects: [String(a + b), 'unfinished'] };
  const tellRoom = { text: fill(asks.tellRoom, room) };

  switch (stage) {
    case 'request':
      return [trial('question', {}, add)];
    case 'history':
      return [
        trial(
          'memory',
          {},
          tellRoom,
          { text: asks.suggest },
          { text: asks.askRoom, expects: [String(room), 'forgot-user'] },
          { text: asks.askTime, expects: [says.suggested.replace(/\{.*/, ''), 'forgot-reply'] },
        ),
      ];
    case 'tool':
      return [trial('one-file', notes, { text: fill(asks.read, note), expects: [String(code), 'unfinished'] }, add)];
    case 'loop': {
      const listed = between(2, 4);
      const names = numbered('receipt', listed + between(1, 3));
      const files: Record<string, string> = { 'list.txt': `${names.slice(0, listed).join('\n')}\n` };
      let total = 0;
      for (const [index, name] of names.entries()) {
        const [amount, next] = [between(12, 99), index >= listed - 1 && names[index + 1]];
        files[name] = `${fill(texts.receipt, amount)}\n${next ? `${fill(texts.more, next)}\n` : ''}`;
        total += amount;
      }
      return [trial('many-files', files, { text: fill(asks.total, 'list.txt'), expects: [`${total}`, 'unfinished'] })];
    }
    case 'errors':
      return [
        trial('missing-file', notes, { text: fill(asks.read, 'note.txt'), expects: [String(code), 'error-hidden'] }),
        trial('broken-json', notes, { text: fill(asks.hurry, note), expects: [String(code), 'unfinished'] }),
        trial('unknown-tool', notes, { text: fill(asks.remove, note) }),
      ];
    case 'permission': {
      const file = `booking-${between(10, 99)}.txt`;
      const [first, second, third] = [`A${room}`, `B${between(101, 499)}`, `C${between(101, 499)}`];
      return [
        trial(
          'yes-then-no',
          { [file]: `${fill(texts.booking, first)}\n${fill(texts.note, code)}\n` },
          { text: fill(asks.change, file, first, second), allows: true },
          { text: fill(asks.change, file, second, third), allows: false },
        ),
      ];
    }
    case 'limit': {
      const file = `job-${between(10, 99)}.txt`;
      return [trial('circles', { [file]: `${texts.status}\n` }, { text: fill(asks.wait, file), neverEnds: true }, add)];
    }
    case 'compaction': {
      const repeats = Math.round(REPORT_TOKENS / estimateTokens([{ type: 'text', text: texts.filler }]));
      const reports = numbered('report', between(8, 9)).map((name, week) => ({ name, week, sold: between(100, 999) }));
      const files = reports.map(({ name, week, sold }) => [
        name,
        `${fill(texts.report, week + 1, sold)}\n${`${texts.filler}\n`.repeat(repeats)}`,
      ]);
      const prompts = reports.map(({ name, sold }): Prompt => ({
        text: fill(asks.read, name),
        expects: [String(sold), 'unfinished'],
      }));
      const recall: Prompt = { text: asks.askRoom, expects: [String(room), 'summary-lost'] };
      return [{ ...trial('long-talk', Object.fromEntries(files), tellRoom, ...prompts, recall), window: RULES.window }];
    }
    case 'repair':
      return [
        trial('repair', exercise, { text: asks.repair, allows: true }),
        trial('repair-denied', exercise, { text: asks.repair, allows: false }),
      ];
  }
}
