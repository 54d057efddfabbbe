import { row, type Row } from '../common/json.ts';

/** The `.meta.json` beside a subagent's file. Claude Code's does not name the session. */
export const isAgentMeta = (value: Row): boolean =>
  'parentSessionId' in value && 'agentId' in value && 'agentType' in value && !('type' in value);

/** The envelope is Claude Code's, but a message is made of `parts`, and any other line has a payload. */
export const isQwenCode = (value: Row): boolean =>
  typeof value.uuid === 'string' && typeof value.sessionId === 'string'
    ? 'provenance' in value || 'systemPayload' in value || 'parts' in row(value.message)
    : isAgentMeta(value);
