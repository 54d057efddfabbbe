import type { Problem } from '#logs/problems.ts';
import type { Notice } from '#session/notices.ts';
import { say } from '../wording.ts';
import type en from './words/en.ts';

export const problemText = (t: typeof en, problem: Problem): string => say<Problem>(t.problems, problem);

export const noticeText = (t: typeof en, notice: Notice): string => say<Notice>({ ...t.damage, ...t.notices }, notice);
