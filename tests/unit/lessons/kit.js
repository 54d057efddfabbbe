import { readFileSync } from 'node:fs';
import { playable } from '../scenario/support.js';

export const sourceOf = (name) => readFileSync(`src/content/scenarios/${name}.yaml`, 'utf8');
export const runOf = async (source, locale) => (await playable(source, locale)).runs[0];

/** A dollar for each hit, ten for each miss and forty for each token written. */
export const PRICE = {
  model: 'round',
  input: 10e6,
  cacheRead: 1e6,
  cacheWrite: 10e6,
  cacheWrite1h: 10e6,
  output: 40e6,
};
