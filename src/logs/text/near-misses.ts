import { notALog, type Problem } from '../problems.ts';

const has = (row: object, ...keys: string[]): boolean => keys.every((key) => key in row);

function nearMiss(value: unknown): Problem | undefined {
  const row: unknown = Array.isArray(value) ? value[0] : value;
  if (typeof row !== 'object' || row === null) return undefined;
  const type = 'type' in row && typeof row.type === 'string' ? row.type : '';

  if (has(row, 'session_id') && /^(system|assistant|user|result|stream_event)$/.test(type)) {
    return notALog('claude-stream');
  }
  if (/^(thread|turn|item)\.(started|completed|failed)$/.test(type)) return notALog('codex-exec');
  if (has(row, 'display', 'timestamp') || has(row, 'session_id', 'ts', 'text')) return notALog('prompt-history');
  if (has(row, 'sessionId', 'messageId', 'message')) return notALog('prompt-history');
  if (has(row, 'role', 'parts') || has(row, 'history', 'authType')) return notALog('gemini-chat');
  if (has(row, 'mapping', 'title') || has(row, 'chat_messages')) return notALog('chat-export');
  if (has(row, 'choices') || has(row, 'usage', 'model')) return notALog('api-response');
  return has(row, 'messages') ? notALog('not-a-conversation') : undefined;
}

/** Names the JSON that people take for a session log. */
export function firstNearMiss(rows: readonly unknown[]): Problem | undefined {
  for (const row of rows) {
    const problem = nearMiss(row);
    if (problem) return problem;
  }
  return undefined;
}
