import { onMount } from 'svelte';
import { changeQuery, currentQuery } from './address.ts';

interface Choice<Value> {
  current: Value;
  /** False until the page is interactive and the address has been read. Disable controls until then. */
  readonly isReady: boolean;
}

/**
 * A widget's state, kept in the address under `name`. It must never hold anything from a student's log.
 * Anyone can edit an address, so `parse` returns undefined for text that is not a value.
 */
export function choiceInUrl<Value>(
  name: string,
  initial: Value,
  parse: (text: string) => Value | undefined,
  print: (value: Value) => string = String,
): Choice<Value> {
  let value = $state.raw(initial);
  let isReady = $state(false);
  onMount(() => {
    const text = currentQuery().get(name);
    value = (text === null ? undefined : parse(text)) ?? initial;
    isReady = true;
  });
  $effect(() => {
    const text = print(value);
    if (!isReady) return;
    // Browsers limit how often a page may change its address, and a slider would pass that limit.
    const timer = setTimeout(
      () => changeQuery((query) => (text === print(initial) ? query.delete(name) : query.set(name, text))),
      60,
    );
    return () => clearTimeout(timer);
  });
  return {
    get current() {
      return value;
    },
    set current(next) {
      value = next;
    },
    get isReady() {
      return isReady;
    },
  };
}

/** A `parse` for whole numbers from `least` to `most`. */
export const wholeNumber = (least: number, most: number) => (text: string) => {
  const number = /^-?\d+$/.test(text) ? Number(text) : NaN;
  return number >= least && number <= most ? number : undefined;
};

/** A `parse` for one of a few words. */
export const oneOf =
  <Word extends string>(words: readonly Word[]) =>
  (text: string) =>
    words.find((word) => word === text);
