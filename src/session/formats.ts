/**
 * The log formats, each with the folder under the home folder in which its tool keeps them. A page can show this list
 * without loading the readers (`logs/formats/index.ts`) or the writers (`scenario/export/index.ts`).
 */
export const LOG_FORMATS = {
  dsh: { name: 'dsh', folder: '.dsh/sessions' },
  'claude-code': { name: 'Claude Code', folder: '.claude/projects' },
  codex: { name: 'Codex', folder: '.codex/sessions' },
  'copilot-cli': { name: 'Copilot CLI', folder: '.copilot/session-state' },
  opencode: { name: 'OpenCode', folder: undefined },
  'qwen-code': { name: 'Qwen Code', folder: '.qwen/projects' },
  'gemini-cli': { name: 'Gemini CLI', folder: '.gemini/tmp' },
  pi: { name: 'pi', folder: '.pi/agent/sessions' },
  messages: { name: 'messages', folder: undefined },
};

export type LogFormat = keyof typeof LOG_FORMATS;

/** Each tool that keeps its logs in a folder. */
export const LOG_FOLDERS = Object.values(LOG_FORMATS).flatMap(({ name, folder }) => (folder ? [{ name, folder }] : []));

/** OpenCode keeps its sessions beside its API keys, so each is exported. The commands of its versions 1 and 2. */
export const OPENCODE_EXPORTS = [
  'opencode export ID > session.json',
  'opencode session export ID > session.json',
] as const;

export const formatName = (format: LogFormat | 'scenario'): string =>
  format === 'scenario' ? format : LOG_FORMATS[format].name;
