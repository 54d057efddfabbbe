import { defineWords } from '../../words.ts';
import type en from './en.ts';

export const logWords = defineWords<typeof en>(import.meta.glob('./*.ts'));
