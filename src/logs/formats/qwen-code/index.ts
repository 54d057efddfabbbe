import type { LogReader, RowSink } from '../../reader.ts';
import { isRow, row, string } from '../common/json.ts';
import { mergeCopies, sessionsOf } from '../common/lines/sessions.ts';
import { Chat } from './chat.ts';
import { isAgentMeta, isQwenCode } from './signs.ts';
import { subagentId, withSubagents } from './subagents.ts';

function open(path: string, chats: Chat[]): RowSink {
  const inFile = new Map<string | undefined, Chat>();
  let chat: Chat | undefined;

  function chatOf(sessionId: string | undefined, agentId: string | undefined): Chat {
    const id = agentId === undefined ? sessionId : subagentId(sessionId, agentId);
    const found = chat && chat.id === id ? chat : inFile.get(id);
    if (found) return (chat = found);
    inFile.set(id, (chat = new Chat(path, id)));
    return agentId === undefined ? chat : Object.assign(chat, { isSubagent: true, agentId, parentId: sessionId });
  }

  return {
    row(value) {
      const record = row(value);
      const sessionId = string(record.sessionId);
      if (sessionId) chatOf(sessionId, record.isSidechain === true ? string(record.agentId) : undefined).add(record);
      else if (isAgentMeta(record)) {
        const agent = chatOf(string(record.parentSessionId), string(record.agentId) ?? '');
        agent.callNames.push(string(record.toolUseId));
        agent.model = string(record.model ?? row(record.persistedCliFlags).model);
      } else if (isRow(value) && 'uuid' in value) chat?.add(value);
      else if (!isRow(value)) chat?.losses.count('rows-malformed');
    },
    close(notices) {
      for (const each of inFile.values()) {
        each.losses.add(notices);
        chats.push(each);
      }
    },
  };
}

function merge(kept: Chat, copy: Chat): void {
  kept.model ??= copy.model;
  for (const [agentId, echo] of copy.echoes) {
    if (echo.lines.length > (kept.echoes.get(agentId)?.lines.length ?? 0)) kept.echoes.set(agentId, echo);
  }
}

export const qwenCode: LogReader = {
  recognises: (value) => isQwenCode(row(value)),
  start() {
    const chats: Chat[] = [];
    return {
      open: (path) => open(path, chats),
      finish: (joining) => sessionsOf('qwen-code', withSubagents(mergeCopies(chats.splice(0), merge)), joining),
    };
  },
};
