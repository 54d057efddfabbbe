import { defineWords } from '#i18n/words.ts';
import type en from './en.ts';

export const handInWords = defineWords<typeof en>(import.meta.glob('./*.ts'));
