/**
 * Replays a log from our own dsh exporter line by line, to show what each line does to the screen and to the
 * model's context. It trusts its input: a student's log goes through `logs/` instead.
 */
import { at } from '../../../../../session/lookup.ts';
import type { MessageKind } from '../../../../../session/types.ts';

interface Block {
  readonly text?: string;
  readonly name?: string;
  readonly arguments?: string;
  readonly content?: readonly Block[];
}

interface Row {
  readonly type: string;
  readonly seq?: number;
  readonly surfaceOp?: 'append' | { readonly start: number; readonly end: number };
  readonly data?: Block & {
    readonly source?: { readonly kind: string };
    readonly message?: Block;
    readonly header?: { readonly system: string; readonly tools: readonly Block[] };
    readonly title?: string;
    readonly toolName?: string;
    readonly outcome?: string;
  };
}

/** What a line stands for, which decides the sentence that explains it. */
type Meaning =
  | 'other'
  | 'boundary'
  | 'stream'
  | 'prompt'
  | 'injected'
  | 'header'
  | 'title-request'
  | 'title'
  | 'reply'
  | 'answer'
  | 'call'
  | 'asked'
  | 'decided'
  | 'result'
  | 'retry'
  | 'command'
  | 'summary';

/** Something in a view. Line `from` put it there, and line `until`, if any, took it away. */
export interface Item<Kind> {
  readonly kind: Kind;
  readonly text: string;
  readonly from: number;
  readonly until?: number;
}

type ScreenKind = 'title' | 'prompt' | 'answer' | 'call' | 'asked' | 'allowed' | 'refused' | 'result' | 'command';

interface Line {
  readonly type: string;
  readonly meaning: Meaning;
  /** As the log holds them. The pieces of one streamed reply are folded into one line. */
  readonly rows: readonly string[];
}

export interface ThreeViews {
  readonly lines: readonly Line[];
  readonly screen: readonly Item<ScreenKind>[];
  readonly context: readonly Item<MessageKind>[];
}

const MEANINGS: Readonly<Record<string, Meaning>> = {
  'request/header': 'header',
  'session/title-llm-request': 'title-request',
  'session/title': 'title',
  'tool/call': 'call',
  'tool/result': 'result',
  'approval/asked': 'asked',
  'approval/decided': 'decided',
  'llm/retry': 'retry',
  'command/run': 'command',
};

const KINDS: Partial<Record<Meaning, MessageKind>> = {
  prompt: 'user',
  injected: 'injected',
  reply: 'assistant',
  answer: 'assistant',
  result: 'result',
  summary: 'summary',
};

function meaningOf({ type, data, surfaceOp }: Row): Meaning {
  if (/chunks?$/.test(type)) return 'stream';
  if (/^(turn|step)\//.test(type)) return 'boundary';
  if (type === 'assistant/message') return data?.message?.content?.some(({ name }) => name) ? 'reply' : 'answer';
  if (type !== 'user/message') return MEANINGS[type] ?? 'other';
  if (surfaceOp !== 'append') return 'summary';
  return data?.source?.kind === 'user' ? 'prompt' : 'injected';
}

const textOf = (block: Block = {}): string =>
  block.text ?? block.content?.map(textOf).join('\n') ?? `${block.name} ${block.arguments}`;

function onScreen(meaning: Meaning, { data = {} }: Row): Pick<Item<ScreenKind>, 'kind' | 'text'> | undefined {
  switch (meaning) {
    case 'prompt':
    case 'answer':
    case 'call':
    case 'result':
      return { kind: meaning, text: textOf(data.message ?? data) };
    case 'title':
    case 'asked':
    case 'command':
      return { kind: meaning, text: data.title ?? data.toolName ?? `/${data.name}` };
    case 'decided':
      return { kind: data.outcome === 'allowed-once' ? 'allowed' : 'refused', text: '' };
    default:
      return undefined;
  }
}

export function threeViewsOf(log: string): ThreeViews {
  const lines: (Line & { rows: string[] })[] = [];
  const screen: Item<ScreenKind>[] = [];
  const head: (Item<MessageKind> & { until?: number })[] = [];
  const history: { seq: number | undefined; item: Item<MessageKind> & { until?: number } }[] = [];

  for (const text of log.trimEnd().split('\n')) {
    const row: Row = JSON.parse(text);
    const meaning = meaningOf(row);
    const last = lines.at(-1);
    if (meaning === 'stream' && last?.meaning === 'stream') {
      last.rows.push(text);
      continue;
    }
    const from = lines.push({ type: row.type, meaning, rows: [text] }) - 1;
    const shown = onScreen(meaning, row);
    if (shown) screen.push({ ...shown, from });

    const { data, seq, surfaceOp } = row;
    if (data?.header) {
      for (const item of head) item.until ??= from;
      const tools = data.header.tools.map(({ name }) => name).join(', ');
      head.push({ kind: 'system', text: data.header.system, from }, { kind: 'tools', text: tools, from });
    }
    const kind = KINDS[meaning];
    if (!kind || !surfaceOp) continue;
    if (surfaceOp !== 'append') {
      const place = (wanted: number) => history.findIndex((entry) => entry.seq === wanted);
      for (const { item } of history.slice(place(surfaceOp.start), place(surfaceOp.end) + 1)) item.until ??= from;
    }
    history.push({ seq, item: { kind, text: textOf(data?.message ?? data), from } });
  }
  return { lines, screen, context: [...head, ...history.map(({ item }) => item)] };
}

/** A view as it stands once a line has been written. */
export const asOf = <Kind>(items: readonly Item<Kind>[], line: number): Item<Kind>[] =>
  items.filter(({ from, until = Infinity }) => from <= line && line < until);

/** How many of the log's own rows there are up to a line. */
export const rowsUpTo = ({ lines }: ThreeViews, line: number): number =>
  lines.slice(0, line + 1).flatMap(({ rows }) => rows).length;

/** The lines that a tour stops at: the first of each kind that has something to teach, and the last of all. */
export function stopsOf({ lines }: ThreeViews): number[] {
  const isFirst = (line: number) => lines.findIndex(({ meaning }) => meaning === at(lines, line).meaning) === line;
  const isPassed = ({ meaning }: Line) => meaning === 'other' || meaning === 'boundary';
  return lines.flatMap((line, index) => ((isFirst(index) && !isPassed(line)) || !lines[index + 1] ? [index] : []));
}
