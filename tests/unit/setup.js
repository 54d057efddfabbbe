import { configureGlobal } from 'fast-check';
import { beforeAll } from 'vitest';
import { locales } from '../../src/i18n/locales.ts';
import { loadWords } from '../../src/i18n/words.ts';

// Every run tries the same cases, so a failure can be repeated. SEED tries others.
configureGlobal({ seed: Number(process.env.SEED ?? 1) });

beforeAll(() => Promise.all(locales.map(loadWords)));
