import { defineWords } from '../../words.ts';
import type en from './en.ts';

export const peakWords = defineWords<typeof en>(import.meta.glob('./*.ts'));
