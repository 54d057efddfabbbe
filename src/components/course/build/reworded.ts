import type { Outline } from '#outline/types.ts';

/** An outline with each phrase replaced. One that is not there is an error, so that an edit cannot leave it behind. */
export function reworded(outline: Outline, phrases: Readonly<Record<string, string>>): Outline {
  const inJson = (text: string) => JSON.stringify(text).slice(1, -1);
  let json = JSON.stringify(outline);
  for (const [phrase, replacement] of Object.entries(phrases)) {
    const pieces = json.split(inJson(phrase));
    if (pieces.length !== 2)
      throw new Error(`"${outline.title}" must have "${phrase}" once, with no markup in it, for inPackage to replace.`);
    json = pieces.join(inJson(replacement));
  }
  return JSON.parse(json);
}
