/** Claude Code, Codex and Cline send their own text under the user's role, and mark it only by how it starts. */
import type { ThreadBuilder } from '#session/thread-builder.ts';
import type { MessageId, Part } from '#session/types.ts';

const opening = (tags: readonly string[]): string => `<(${tags.join('|')})(?: [^<>]{0,2000})?>`;
const startingWith = (...starts: string[]): RegExp => new RegExp(`^\\s*(?:${starts.join('|')})`);

/** What a person typed can stand before or after one of these, in the same block. */
const CONTEXT_TAGS = [
  ...['system-reminder', 'ide_\\w+', 'local-command-\\w+', 'user-prompt-submit-hook'],
  ...['environment_context', 'user_instructions', 'turn_aborted', 'environment_details'],
];
const CONTEXT_START = startingWith(opening(CONTEXT_TAGS));
const CONTEXT_END = new RegExp(`</(${CONTEXT_TAGS.join('|')})>$`);
const LONGEST_END_TAG = 64;

/** From a background task, another agent or a timer. Any text after the tag is the harness's too. */
const WAKE_UP = startingWith(
  `(?:Another Claude session sent a message:\\s*)?${opening(['teammate-message', 'agent-message', 'cross-session-message'])}`,
  opening(['task-notification', 'subagent_notification', 'scheduled-task', 'heartbeat']),
);
const INTERRUPTION = startingWith('\\[Request interrupted by user');
const OTHER_HARNESS_TEXT = startingWith(
  opening(['bash-(?:input|stdout|stderr)', 'user-memory-input', 'user_shell_command']),
  '# AGENTS\\.md instructions',
  'Stop hook feedback:',
  '\\[ERROR\\] You did not use a tool',
);

/** Where a text starts and ends without the context around it. A tag that is never closed takes the rest. */
function withinContext(text: string): [start: number, end: number] {
  let [start, end] = [0, text.length];
  for (let tag; (tag = CONTEXT_START.exec(text.slice(start))?.[1]);) {
    const close = text.indexOf(`</${tag}>`, start);
    start = close < 0 ? end : close + `</${tag}>`.length;
  }
  for (;;) {
    const rest = text.slice(start, end).trimEnd();
    const tag = CONTEXT_END.exec(rest.slice(-LONGEST_END_TAG))?.[1];
    const open = tag ? rest.lastIndexOf(`<${tag}>`) : -1;
    if (open < 0) return [start, end];
    end = start + open;
  }
}

/** A block's text without the context around it. */
export const ownText = (part: Part): string =>
  part.type === 'text' ? part.text.slice(...withinContext(part.text)).trim() : '';

function isInjected(part: Part): boolean {
  if (part.type !== 'text') return false;
  const text = ownText(part);
  if (!text) return CONTEXT_START.test(part.text);
  return WAKE_UP.test(text) || INTERRUPTION.test(text) || OTHER_HARNESS_TEXT.test(text);
}

export const isAllInjected = (parts: readonly Part[]): boolean => parts.every(isInjected);

/** A message that nobody typed, but that starts a turn if the agent is idle. */
export const isWakeUp = (parts: readonly Part[]): boolean =>
  parts.some((part) => WAKE_UP.test(ownText(part))) && isAllInjected(parts);

export const hasInterruption = (parts: readonly Part[]): boolean =>
  parts.some((part) => INTERRUPTION.test(ownText(part)));

/** A block that holds both typed text and context, as one block for each. */
function takenApart(part: Part): Part[] {
  if (part.type !== 'text' || isInjected(part)) return [part];
  const [start, end] = withinContext(part.text);
  if (end - start === part.text.length) return [part];
  const pieces = [part.text.slice(0, start), part.text.slice(start, end), part.text.slice(end)];
  return pieces.flatMap((text) => (text ? [{ type: 'text', text: text.trim() }] : []));
}

/** Adds a person's message, with what a harness put before and after it as messages of their own. */
export function addPrompt(thread: ThreadBuilder, blocks: readonly Part[], timeMs?: number): MessageId[] {
  const parts = blocks.flatMap(takenApart);
  const start = parts.findIndex((part) => !isInjected(part));
  if (start < 0 || parts.length === 1) return [thread.user(blocks, { timeMs })];
  const end = parts.findLastIndex((part) => !isInjected(part)) + 1;
  const inject = (some: readonly Part[]) => (some.length ? [thread.append('injected', some, { timeMs })] : []);
  return [
    ...inject(parts.slice(0, start)),
    thread.user(parts.slice(start, end), { timeMs }),
    ...inject(parts.slice(end)),
  ];
}
