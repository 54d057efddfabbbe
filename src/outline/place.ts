/**
 * A part's place is its state, written as the query of an address: `gate=allow.deny`. The empty string is its start.
 * The address, stored progress and class mode all hold places, and only the part itself knows what they mean.
 */

export interface Field<Value> {
  readonly initial: Value;
  /** Anyone can edit an address, so this returns undefined for text that is not a value. */
  parse(text: string): Value | undefined;
  print?(value: Value): string;
}

export interface PlaceFormat<Values> {
  /** It takes its own parameters from a whole address, and ignores the rest. */
  read(place: string): Values;
  write(values: Values): string;
}

/** Each field is one parameter, named by its key, and is left out while it has its initial value. */
export function placeFormat<Values>(fields: { [Name in keyof Values]: Field<Values[Name]> }): PlaceFormat<Values> {
  const named = Object.entries<Field<unknown>>(fields);
  return {
    read(place) {
      const query = new URLSearchParams(place);
      const values = named.map(([name, { initial, parse }]) => {
        const text = query.get(name);
        return [name, (text === null ? undefined : parse(text)) ?? initial];
      });
      return Object.fromEntries(values);
    },
    write(values) {
      const entries = named.flatMap(([name, { initial, print = String }]) => {
        const text = print(values[name as keyof Values]);
        return text === print(initial) ? [] : [[name, text]];
      });
      return String(new URLSearchParams(entries));
    },
  };
}

/** It starts at `least`. */
export const wholeNumber = (least: number, most: number): Field<number> => ({
  initial: least,
  parse: (text) => (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most ? Number(text) : undefined),
});

/** It starts at the first word. */
export const oneOf = <const Word extends string>(words: readonly [Word, ...Word[]]): Field<Word> => ({
  initial: words[0],
  parse: (text) => words.find((word) => word === text),
});

/** Decisions in the order in which they were made, joined by dots. `isPossible` says whether they can all be made. */
export const decisions = <Word extends string>(isPossible: (words: string[]) => boolean): Field<readonly Word[]> => ({
  initial: [],
  parse: (text) => (text && isPossible(text.split('.')) ? (text.split('.') as Word[]) : undefined),
  print: (words) => words.join('.'),
});

export const answerFormat = placeFormat({ answer: { initial: '', parse: (text) => text } });
export const outcomeFormat = placeFormat({ outcome: oneOf(['hidden', 'shown']) });
export const pageFormat = placeFormat({ page: wholeNumber(1, Infinity) });
