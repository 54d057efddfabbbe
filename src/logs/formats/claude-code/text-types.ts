import type { Part } from '#session/types.ts';
import { firstText } from '../common/content.ts';
import { hasInterruption, isAllInjected, isWakeUp, ownText } from '../common/injected.ts';
import { row, string, type Row } from '../common/json.ts';

export type TextType =
  | 'prompt'
  /** A slash command: a turn only if it reaches the model. */
  | 'command'
  /** A command that the person ran with `!`. Some versions have the model answer its output. */
  | 'shell'
  | 'command-output'
  /** Typed while the agent was busy. */
  | 'queued'
  /** From a background task, a teammate or a timer. It can start a turn that nobody typed. */
  | 'notification'
  | 'interruption'
  | 'meta'
  | 'injected'
  | 'summary'
  /** The client's own message in place of a reply that failed. It is shown but never sent. */
  | 'api-error';

export const isCommand = (parts: readonly Part[]): boolean =>
  /^<command-(?:name|message|args)>/.test(parts.map(ownText).find(Boolean) ?? '');

/** Newer lines say who sent them. For older ones only the text does. */
function isAutomatic(line: Row, parts: readonly Part[]): boolean {
  const origin = string(row(line.origin).kind);
  if (origin !== undefined) return origin !== 'human' && origin !== 'user';
  if (line.promptSource === 'typed') return false;
  const isMarked = line.promptSource === 'system' || line.commandMode === 'task-notification';
  return isMarked || string(line.scheduledTaskId) !== undefined || isWakeUp(parts);
}

/** What a line under the user's role is, if it holds no tool result. */
export function typeOfText(line: Row, parts: readonly Part[]): TextType {
  const text = firstText(parts).trimStart();
  if (line.isCompactSummary === true) return 'summary';
  if (/^(?:<local-command-caveat|Caveat: |Stop hook feedback:)/.test(text) && line.isMeta === true) return 'injected';
  if (isAutomatic(line, parts)) return 'notification';
  const isUntyped = parts.length > 0 && isAllInjected(parts) && !isWakeUp(parts);
  if (isUntyped && /^<local-command-std(?:out|err)>/.test(text)) return 'command-output';
  if (line.isMeta === true) return 'meta';
  if (text.startsWith('<bash-input>')) return 'shell';
  if (isUntyped) return hasInterruption(parts) ? 'interruption' : 'injected';
  return isCommand(parts) ? 'command' : 'prompt';
}
