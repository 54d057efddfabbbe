import { defineWords } from '#i18n/words.ts';
import type en from './en.ts';

export const overviewWords = defineWords<typeof en>(import.meta.glob('./*.ts'));
