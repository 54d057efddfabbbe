/**
 * The log formats. This list is apart from their readers and writers so that a page can name a format without
 * loading them. Each needs a reader in `logs/formats/index.ts`, and may have a writer in `scenario/export/index.ts`.
 */
export const LOG_FORMATS = {
  dsh: { name: 'dsh', folder: '.dsh/sessions' },
  'claude-code': { name: 'Claude Code', folder: '.claude/projects' },
  codex: { name: 'Codex', folder: '.codex/sessions' },
  messages: { name: 'messages', folder: undefined },
} satisfies Record<string, FormatInfo>;

interface FormatInfo {
  readonly name: string;
  /** Where the tool keeps its logs, under the home folder. */
  readonly folder: string | undefined;
}

export type LogFormat = keyof typeof LOG_FORMATS;

export const formatName = (format: LogFormat | 'scenario'): string =>
  format === 'scenario' ? format : LOG_FORMATS[format].name;
