import { readdirSync } from 'node:fs';

export const SAMPLES_FOLDER = 'public/samples';

export const sampleNames = (): string[] => readdirSync(SAMPLES_FOLDER).sort();
