import type { LogReader } from '../reader.ts';
import { dsh } from './dsh/index.ts';

export const readers: readonly LogReader[] = [dsh];
