import { textOf } from '#session/parts.ts';
import type { AuxiliaryPurpose, Recording } from '#session/types.ts';
import type { Joining, LogReader, Ties } from '../../reader.ts';
import { addTitle } from '../../titles.ts';
import { assemble, type Assembly, type Family } from '../common/families.ts';
import { row, string } from '../common/json.ts';
import { isQwenCode } from '../qwen-code/signs.ts';
import { Claims, mergeCopies, parentsFirst } from './copies.ts';
import { Feeder } from './feed.ts';
import { isAgentMeta, TranscriptFile, type Collected, type Transcript } from './file.ts';
import { JoinedFiles } from './joined.ts';

const BOOKKEEPING = new Set<unknown>(['queue-operation', 'api-request-route', 'last-prompt', 'cost-state']);

/** A teammate gets its task inside a tag. */
function taskOf({ lines }: Transcript): string | undefined {
  const body = lines.find(({ body }) => body.type === 'prompt' || body.type === 'notification')?.body;
  if (!body || !('parts' in body)) return undefined;
  return textOf(body.parts).replace(/^<teammate-message[^>]*>\n?|\n?<\/teammate-message>$/g, '');
}

function purposeOf({ agentId, purpose }: Transcript, task: string | undefined): AuxiliaryPurpose | undefined {
  if (task === 'Warmup') return 'warm-up';
  if (agentId?.startsWith('acompact')) return 'summary';
  return agentId?.startsWith('aprompt_suggestion') ? 'other' : purpose;
}

function titleOf({ title, lines }: Transcript, { titles }: Collected): string | undefined {
  if (title || !titles.size) return title;
  return titles.get(lines.findLast(({ uuid = '' }) => titles.has(uuid))?.uuid ?? '');
}

/** After a compaction nothing earlier is sent, so a file that starts with one lacks nothing. */
const startsMidway = ({ lines: [first] }: Transcript): boolean =>
  Boolean(first?.parent) && first?.body.type !== 'summary';

function feedFamily(
  { main, subagents }: Family<Transcript>,
  assembly: Assembly,
  collected: Collected,
  claims?: Claims,
): void {
  const { builder, spawns } = assembly;
  if (main) {
    const { missing, inherits } = new Feeder(main.lines, builder.main, assembly).feed(claims?.for(main));
    main.losses.count('rows-missing', missing);
    if (startsMidway(main)) builder.notices.push({ code: 'history-elsewhere' });
    builder.title = titleOf(main, collected);
    // A fork's total starts from its parent's.
    if (!inherits) assembly.ownTotal = main.ownTotal;
    if (main.isFork && !inherits) builder.notices.push({ code: 'fork-alone' });
  }
  for (const agent of subagents) {
    // A fork's file repeats the subagents that were logged inside its parent's.
    if (claims?.hasAll(agent)) continue;
    const { agentId, callId, startMs } = agent;
    const task = taskOf(agent);
    const purpose = purposeOf(agent, task);
    const runId = /(?:^|\/)workflows\/([^/]+)\//.exec(agent.paths.join('\n'))?.[1];
    const names = [collected.agentCalls.get(agentId ?? ''), callId, agentId, runId];
    const thread = builder.thread(
      purpose ? { role: 'auxiliary', purpose } : { role: 'subagent', startedBy: spawns.claim(names, task, startMs) },
    );
    const { missing } = new Feeder(agent.lines, thread, assembly).feed(claims?.for(agent));
    agent.losses.count('rows-missing', missing);
  }
}

/** A resume can change a session's id, and leave subagents that name an id which no file has any more. */
function followResumes(transcripts: readonly Transcript[]): void {
  const ids = new Set(transcripts.map(({ id }) => id));
  const heirs = new Map<string | undefined, string | undefined>();
  for (const { id, formerIds } of transcripts.toReversed()) for (const former of formerIds) heirs.set(former, id);
  for (const agent of transcripts) {
    const named = [agent.parentId, heirs.get(agent.parentId), agent.lastParentId];
    agent.parentId = named.find((id) => id !== undefined && ids.has(id)) ?? agent.parentId;
  }
}

/** What ties transcripts besides their own ids. `Claims` adds the names of responses. */
function tie({ transcripts, agentCalls }: Collected, ties: Ties): void {
  for (const agentId of agentCalls.keys()) ties.offer(`agent ${agentId}`);
  for (const { parentId, lastParentId, formerIds, agentId, lines } of transcripts) {
    for (const id of [parentId, lastParentId, ...formerIds]) ties.share(id);
    if (agentId !== undefined) ties.seek(`agent ${agentId}`);
    for (const { uuid, original } of lines) {
      ties.share(uuid);
      ties.share(original);
    }
  }
}

function join(found: Collected, joining?: Joining): Recording[] {
  const { ties, titles = new Map() } = joining ?? {};
  if (ties) tie(found, ties);
  for (const [leaf, title] of found.titles) addTitle(titles, leaf, title);
  const collected = { ...found, titles };
  const transcripts = mergeCopies(collected.transcripts.splice(0)).sort(parentsFirst);
  followResumes(transcripts);
  const claims = ties || transcripts.length > 1 ? new Claims(ties) : undefined;
  return assemble('claude-code', transcripts, joining, (family, assembly) =>
    feedFamily(family, assembly, collected, claims),
  );
}

export const claudeCode: LogReader = {
  recognises(value) {
    const line = row(value);
    if (line.type === 'summary') return string(line.leafUuid) !== undefined;
    // Qwen Code's files look the same from outside.
    if (isQwenCode(line)) return false;
    if (string(line.sessionId) === undefined) return isAgentMeta(line);
    // Other agents put messages of their own in the same envelope.
    const isOwn =
      line.type === 'user' || line.type === 'assistant' ? 'content' in row(line.message) : 'isSidechain' in line;
    return BOOKKEEPING.has(line.type) || (string(line.uuid) !== undefined && isOwn);
  },
  start() {
    const collected: Collected = { transcripts: [], titles: new Map(), agentCalls: new Map() };
    return {
      open(path) {
        const shapes = new Map();
        return new JoinedFiles(() => new TranscriptFile(path, collected, shapes));
      },
      finish: (joining) => join(collected, joining),
    };
  },
};
