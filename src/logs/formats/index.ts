import type { LogReader } from '../reader.ts';

export const readers: readonly LogReader[] = [];
