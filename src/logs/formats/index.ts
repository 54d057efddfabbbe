import type { LogFormat } from '#session/formats.ts';
import type { LogReader } from '../reader.ts';
import { claudeCode } from './claude-code/index.ts';
import { codex } from './codex/index.ts';
import { copilotCli } from './copilot-cli/index.ts';
import { dsh } from './dsh/index.ts';
import { geminiCli } from './gemini-cli/index.ts';
import { messages } from './messages/index.ts';
import { opencode } from './opencode/index.ts';
import { pi } from './pi/index.ts';
import { qwenCode } from './qwen-code/index.ts';

/** The first that recognises a row gets its file. */
const READERS: Record<LogFormat, LogReader> = {
  dsh,
  'claude-code': claudeCode,
  codex,
  'copilot-cli': copilotCli,
  opencode,
  'qwen-code': qwenCode,
  'gemini-cli': geminiCli,
  pi,
  messages,
};

export const readers: readonly LogReader[] = Object.values(READERS);
