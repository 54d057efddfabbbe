import { plainText } from '#outline/text.ts';
import type { Outline } from '#outline/types.ts';

/** A phrase may run across markup, and its paragraph then becomes plain words. */
function withPhrase(outline: Outline, [phrase, replacement]: [string, string]): Outline {
  let found = 0;
  const replaced = (text: string) => text.replaceAll(phrase, () => (found++, replacement));
  const changed: Outline = JSON.parse(JSON.stringify(outline), (_, node) => {
    if (typeof node === 'string') return replaced(node);
    const words = node?.tag === 'p' ? plainText(node.children) : '';
    return words.includes(phrase) ? { ...node, children: [replaced(words)] } : node;
  });
  if (found !== 1) throw new Error(`"${outline.title}" must have "${phrase}" once, for its inPackage to replace.`);
  return changed;
}

/** An outline with each phrase replaced. One that is not there is an error, so that an edit cannot leave it behind. */
export const reworded = (outline: Outline, phrases: Readonly<Record<string, string>>): Outline =>
  Object.entries(phrases).reduce(withPhrase, outline);
