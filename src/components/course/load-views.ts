import type { Outline } from '#outline/types.ts';
import { at } from '#session/lookup.ts';
import { viewsOf, type View, type Views } from './view.ts';

const files = import.meta.glob<View>(['./**/*.view.svelte', '/src/content/**/*.view.svelte']);

async function load(name: string): Promise<[string, View]> {
  const found = Object.entries(files).filter(([path]) => path.endsWith(`/${name}.view.svelte`));
  if (import.meta.env.SSR && found.length !== 1)
    throw new Error(`There must be exactly one file named ${name}.view.svelte.`);
  return [name, await at(found, 0)[1]()];
}

/** Fetches the views that an outline uses, and no others. */
export async function loadViews({ parts }: Outline): Promise<Views> {
  return Object.fromEntries(await Promise.all([...new Set(parts.flatMap(viewsOf))].map(load)));
}
