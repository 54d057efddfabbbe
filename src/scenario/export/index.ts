import type { LogFormat } from '#session/formats.ts';
import type { Exportable, ExportedFile } from './events.ts';

type Writer = (run: Exportable, folder: string) => ExportedFile[];

/** The formats in which a run can be written. Each loads on demand, since every command's help lists them. */
export const WRITERS = {
  dsh: async () => (await import('./dsh.ts')).exportDsh,
  'claude-code': async () => (await import('./claude-code.ts')).exportClaudeCode,
  codex: async () => (await import('./codex.ts')).exportCodex,
  messages: async () => (await import('./messages.ts')).exportMessages,
} satisfies Partial<Record<LogFormat, () => Promise<Writer>>>;

export type WritableFormat = keyof typeof WRITERS;
