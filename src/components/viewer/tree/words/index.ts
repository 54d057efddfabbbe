import { defineWords } from '#i18n/words.ts';
import type en from './en.ts';

export type StatisticsWords = typeof en.statistics;

export const treeWords = defineWords<typeof en>(import.meta.glob('./*.ts'));
