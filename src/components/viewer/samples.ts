import type { DroppedFile } from '#machines/viewer.ts';
import { link } from '../ui/links.ts';

/** Imports a file of `public/samples` as a module, since the policy forbids fetching it. */
export async function loadSample(name: string): Promise<DroppedFile> {
  const { default: base64 }: { default: string } = await import(/* @vite-ignore */ link(`samples/${name}.js`));
  return { path: name, blob: new Blob([Uint8Array.from(atob(base64), (character) => character.charCodeAt(0))]) };
}
