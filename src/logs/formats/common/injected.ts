import type { ThreadBuilder } from '../../../session/thread-builder.ts';
import type { MessageId, Part } from '../../../session/types.ts';

/** Claude Code and Codex send their own text under the user's role, and mark it only by how it starts. */
const TAGS = [
  ...['system-reminder', 'task-notification', 'local-command-\\w+', 'bash-(?:input|stdout|stderr)', 'ide_\\w+'],
  ...['user-memory-input', 'user-prompt-submit-hook', 'environment_context', 'user_instructions', 'turn_aborted'],
  ...['user_shell_command', 'subagent_notification'],
];
const HARNESS_START = new RegExp(
  `^\\s*(?:<(?:${TAGS.join('|')})>|# AGENTS\\.md instructions|\\[Request interrupted by user)`,
);
const REMINDER_END = '</system-reminder>';

function isInjected(part: Part): boolean {
  if (part.type !== 'text' || !HARNESS_START.test(part.text)) return false;
  // A reminder can share its block with the prompt that follows it.
  const text = part.text.trim();
  return !text.startsWith('<system-reminder>') || text.endsWith(REMINDER_END) || !text.includes(REMINDER_END);
}

export const isAllInjected = (parts: readonly Part[]): boolean => parts.every(isInjected);

/** Adds a person's message, with the blocks that a harness put before and after it as messages of their own. */
export function addPrompt(thread: ThreadBuilder, parts: readonly Part[], timeMs?: number): MessageId[] {
  const start = parts.findIndex((part) => !isInjected(part));
  if (start < 0 || parts.length === 1) return [thread.user(parts, { timeMs })];
  const end = parts.findLastIndex((part) => !isInjected(part)) + 1;
  const inject = (some: readonly Part[]) => (some.length ? [thread.append('injected', some, { timeMs })] : []);
  return [
    ...inject(parts.slice(0, start)),
    thread.user(parts.slice(start, end), { timeMs }),
    ...inject(parts.slice(end)),
  ];
}
