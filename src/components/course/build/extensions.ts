/** What a `widget/` folder can add to MDX: tags in its `tags.ts`, and numbers for the prose in its `facts.ts`. */
import type { Locale } from '#i18n/locales.ts';
import type { Figure, Part, RichText } from '#outline/types.ts';
import type { Playable } from '#scenario/run.ts';

/** A widget under its id, text or a figure to go among the prose, or whole parts. */
type Made = (Figure & { readonly id: string }) | { readonly text: RichText } | { readonly parts: readonly Part[] };

type Tag = (
  attributes: Readonly<Record<'scenario', string> & Record<string, string | undefined>>,
  locale: Locale,
  children: RichText,
) => Made | Promise<Made>;

export type Tags = Readonly<Record<string, Tag>>;

/** A number computed from a scenario and already formatted. Undefined if the scenario has none. */
type Fact = (playable: Playable, locale: Locale) => string | undefined | Promise<string | undefined>;

export type Facts = Readonly<Record<string, Fact>>;

/** Joins what several files define. A name can be defined only once, or one lesson would change another's figures. */
export function joined<Value>(byFile: Record<string, Readonly<Record<string, Value>>>): Map<string, Value> {
  const all = new Map<string, Value>();
  for (const [name, value] of Object.values(byFile).flatMap(Object.entries)) {
    const files = Object.keys(byFile).filter((file) => Object.hasOwn(byFile[file] ?? {}, name));
    if (files.length > 1) throw new Error(`"${name}" is defined more than once: ${files.join(', ')}.`);
    all.set(name, value);
  }
  return all;
}
