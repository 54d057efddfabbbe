/** A subagent's requests are in its own file and again in its parent's telemetry, and only the latter names the model. */
import { groupBy } from '#session/lookup.ts';
import { inputOf } from '#session/usage.ts';
import type { Line, Reply } from '../common/lines/types.ts';
import { Chat } from './chat.ts';

const replyIn = ({ bodies: [body] }: Line): Reply | undefined => (body?.type === 'reply' ? body : undefined);

/** Undefined for a line that is no reply, or has no counts. */
function countsIn(line: Line): string | undefined {
  const usage = replyIn(line)?.exchange?.usage;
  return inputOf(usage) === undefined ? undefined : `${inputOf(usage)} ${usage?.output}`;
}

export const subagentId = (sessionId: string | undefined, agentId: string): string => `${sessionId} ${agentId}`;

/** Pairs the two by their counts, or by their order where the file has none. What the file lacks is added at its end. */
function complete(agent: Chat, echoed: readonly Line[]): void {
  const replies = agent.lines.filter(replyIn);
  const byCounts = groupBy(echoed.toReversed(), countsIn);
  byCounts.delete(undefined);
  const twins = replies.map((line) => byCounts.get(countsIn(line))?.pop());
  const paired = new Set(twins);
  const spare = echoed.filter((line) => replyIn(line) && !paired.has(line)).reverse();
  replies.forEach((line, index) => {
    const twin = twins[index] ?? (countsIn(line) === undefined ? spare.pop() : undefined);
    const [own, told] = [replyIn(line), twin && replyIn(twin)?.exchange];
    const model = own?.exchange?.model ?? told?.model ?? agent.model;
    if (own) line.bodies = [{ ...own, exchange: { ...own.exchange, ...told, model } }];
    paired.add(twin);
  });
  agent.lines = agent.lines.concat(echoed.filter((line) => !paired.has(line)));
  // A fork copies the telemetry and not the file, so a request needs a key that both give.
  for (const line of agent.lines) if (countsIn(line)) line.key = `${agent.agentId} ${countsIn(line)}`;
}

/** The same chats, with one for each subagent that only telemetry tells of. */
export function withSubagents(chats: readonly Chat[]): Chat[] {
  const agents = new Map(chats.filter(({ isSubagent }) => isSubagent).map((chat) => [chat.id, chat]));
  const echoed = new Map<Chat, readonly Line[]>();
  const parents = chats.filter(({ isSubagent }) => !isSubagent);
  for (const parent of parents) {
    for (const [agentId, { callId, lines }] of parent.echoes) {
      const id = subagentId(parent.id, agentId);
      const agent = agents.get(id) ?? new Chat(parent.paths[0] ?? '', id);
      Object.assign(agent, { isSubagent: true, agentId, parentId: parent.id });
      agent.startMs ??= lines[0]?.timeMs;
      agent.callNames.push(callId);
      agents.set(id, agent);
      echoed.set(agent, lines);
    }
  }
  for (const agent of agents.values()) complete(agent, echoed.get(agent) ?? []);
  return [...parents, ...agents.values()];
}
