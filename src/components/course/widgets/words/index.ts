import { defineWords } from '#i18n/words.ts';
import type en from './en.ts';

/** Each widget by its id, named by what finishes it. A hand-in and the class page say these; no lesson loads them. */
export const widgetNames = defineWords<typeof en>(import.meta.glob('./*.ts'));
