/** Runs at build time: plays one task with each choice of add-ons, and keeps what the widget draws. */
import { parse } from 'yaml';
import { threeViewsOf } from '../three-views/views.ts';
import type { Locale } from '../../../../../i18n/locales.ts';
import { playScenario } from '../../../../../runs/play-scenario.ts';
import { exportDsh } from '../../../../../scenario/export/dsh.ts';
import type { Run } from '../../../../../scenario/run.ts';
import { SKILL_TOOL } from '../../../../../scenario/tools/add-ons.ts';
import { at } from '../../../../../session/lookup.ts';
import { carriedBy } from '../../../../../session/spans.ts';
import { sentText } from '../../../../../session/tokens.ts';
import type { MessageId, MessageKind, Part } from '../../../../../session/types.ts';
import { previewOf } from '../../../../../components/views/part-summary.ts';

type AddOn = 'skill' | 'mcp';

export interface SentBlock {
  readonly kind: MessageKind;
  readonly tokens: number;
  readonly text: string;
  readonly preview: string;
  /** The add-ons that brought the block, or made it longer. */
  readonly owedTo: readonly AddOn[];
}

export interface SetUp {
  readonly skill: 'off' | 'on';
  readonly mcp: 'off' | 'on' | 'denied';
  readonly requests: readonly { readonly tokens: number; readonly blocks: readonly SentBlock[] }[];
  /** The log's events of the loop itself, each with the number of times that it comes in a row. */
  readonly events: readonly { readonly type: string; readonly times: number }[];
  readonly answer: string;
}

const LOOP_EVENT = /^(turn|step|tool)\/|^assistant\/message$/;

const addOnOf = (tool: string): AddOn[] => (tool === SKILL_TOOL ? ['skill'] : tool.startsWith('mcp__') ? ['mcp'] : []);

const toolsIn = (parts: readonly Part[]): string[] =>
  parts.flatMap((part) => (part.type === 'tool' ? part.definition.name : part.type === 'call' ? part.name : []));

function blockOf({ session, content }: Run, message: MessageId): SentBlock {
  const { kind, tokens, answers } = at(session.messages, message);
  const parts = at(content.parts, message);
  const text = sentText(parts);
  const tools = answers === undefined ? toolsIn(parts) : [at(session.calls, answers).name];
  const isCatalogue = kind === 'injected' && text.startsWith('<available_skills>');
  const preview = answers === undefined && tools.length ? tools.join(', ') : previewOf(parts);
  return { kind, tokens, text, preview, owedTo: isCatalogue ? ['skill'] : tools.flatMap(addOnOf) };
}

function eventsOf(run: Run, folder: string): SetUp['events'] {
  const events: { type: string; times: number }[] = [];
  for (const { type } of threeViewsOf(at(exportDsh(run, folder), 0).text).lines) {
    const last = events.at(-1);
    if (last?.type === type) last.times++;
    else if (LOOP_EVENT.test(type)) events.push({ type, times: 1 });
  }
  return events;
}

interface Source {
  readonly turns: readonly { readonly replies: readonly { readonly calls?: readonly object[] }[] }[];
  readonly toolDescriptions: Readonly<Record<string, unknown>>;
  readonly [key: string]: unknown;
}

/** Each turn of the scenario as a session of its own, which has only the add-ons that the turn calls. */
export async function setUpsOf(yaml: string, locale: Locale): Promise<SetUp[]> {
  const { skills, toolDescriptions, mcp, policy, turns, ...common }: Source = parse(yaml);
  const { [SKILL_TOOL]: skill, ...builtIn } = toolDescriptions;
  const setUps: SetUp[] = [];
  for (const turn of turns) {
    const used = turn.replies.flatMap(({ calls = [] }) => calls.flatMap(Object.keys).flatMap(addOnOf));
    const [hasSkill, hasMcp] = [used.includes('skill'), used.includes('mcp')];
    const scenario = {
      ...common,
      toolDescriptions: builtIn,
      ...(hasSkill && { skills, toolDescriptions: { ...builtIn, skill } }),
      ...(hasMcp && { mcp, policy }),
      turns: [turn],
    };
    const played = await playScenario(JSON.stringify(scenario), locale);
    if (!played.ok) throw new Error(`A turn cannot be played alone: ${JSON.stringify(played.problems)}`);
    for (const run of played.playable.runs) {
      const [main] = run.session.threads;
      setUps.push({
        skill: hasSkill ? 'on' : 'off',
        mcp: run.choices.answers.includes('deny') ? 'denied' : hasMcp ? 'on' : 'off',
        requests: main.requests.map(({ inputTokens }, request) => ({
          tokens: inputTokens,
          blocks: carriedBy(main, request).map(({ message }) => blockOf(run, message)),
        })),
        events: eventsOf(run, played.playable.folder),
        answer: blockOf(run, at(main.requests, main.requests.length - 1).reply).text,
      });
    }
  }
  return setUps;
}
