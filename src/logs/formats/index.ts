import type { LogReader } from '../reader.ts';
import { claudeCode } from './claude-code/index.ts';
import { codex } from './codex/index.ts';
import { dsh } from './dsh/index.ts';
import { messages } from './messages/index.ts';

export const readers: readonly LogReader[] = [dsh, claudeCode, codex, messages];
