import { defineWords } from '../../words.ts';
import type en from './en.ts';

export const causeWords = defineWords<typeof en>(import.meta.glob('./*.ts'));
