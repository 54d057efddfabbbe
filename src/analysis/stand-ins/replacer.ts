/** Puts stand-ins in the place of a log's secrets and of a person's own words, and then shortens the text. */
import type { Match } from '../findings/privacy/detector.ts';
import { encodedPlaces } from './base64.ts';
import { Finder, folded, type Place } from './finder.ts';
import type { Secret, Secrets } from './secrets.ts';
import { visible } from './visible.ts';

export interface WordRule {
  readonly word: string;
  readonly standIn: string;
  readonly isWholeWord: boolean;
}

export type Replacement = Secret | WordRule;

/** A stretch of a text as it will be saved. */
export type Piece =
  | { readonly type: 'text'; readonly text: string }
  /** `text` is the original where the person has chosen to keep it. */
  | { readonly type: 'replaced' | 'kept'; readonly text: string; readonly by: Replacement }
  | { readonly type: 'cut'; readonly characters: number };

type Located = Place<Replacement> & { readonly stays: boolean };

/** Of a text that is too long, the start gets this share and the end the rest. */
const HEAD_SHARE = 0.7;
/** A cut moves this far to reach the end of a line or a word. */
const NEAR = 30;

function tidyCut(text: string, position: number): number {
  const before = text.slice(Math.max(0, position - NEAR), position);
  const gap = before.includes('\n') ? before.lastIndexOf('\n') : before.lastIndexOf(' ');
  if (gap >= 0) return position - before.length + gap + 1;
  // Not between the halves of a surrogate pair.
  return /[\udc00-\udfff]/.test(text.charAt(position)) ? position - 1 : position;
}

function cutNear(position: number, text: string, places: readonly Place<Replacement>[]): number {
  // The places are in order, so one pass also clears those that overlap.
  return places.reduce((cut, { start, end }) => (start < cut && cut < end ? end : cut), tidyCut(text, position));
}

export class Replacer {
  readonly #secrets: Secrets;
  readonly #words: readonly WordRule[];
  readonly #kept: ReadonlySet<string>;
  readonly #own = new Finder<Replacement>();
  readonly #late = new Set<string>();
  readonly #located = new Map<string, { text: string; places: Located[] }>();

  /** `kept` holds the stand-ins of findings that are to stay as they are. */
  constructor(secrets: Secrets, words: readonly WordRule[], kept: readonly string[]) {
    [this.#secrets, this.#words, this.#kept] = [secrets, words, new Set(kept)];
    for (const owner of words) {
      this.#own.add({ text: visible(owner.word), reach: owner.isWholeWord ? 'word' : 'anywhere', owner });
    }
  }

  /** The text with its stand-ins, and with about `limit` characters. No cut falls inside something replaced. */
  pieces(written: string, limit: number): Piece[] {
    const { text, places } = this.#locate(written);
    if (text.length <= limit + 2 * NEAR) return this.#between(text, places, 0, text.length);
    const head = cutNear(Math.round(limit * HEAD_SHARE), text, places);
    const tail = cutNear(text.length - Math.round(limit * (1 - HEAD_SHARE)), text, places);
    if (tail <= head) return this.#between(text, places, 0, text.length);
    return [
      ...this.#between(text, places, 0, head),
      { type: 'cut', characters: tail - head },
      ...this.#between(text, places, tail, text.length),
    ];
  }

  /** As `pieces`, but only the start. */
  opening(written: string, limit: number): Piece[] {
    const { text, places } = this.#locate(written);
    const cut = text.length > limit ? cutNear(limit, text, places) : text.length;
    const pieces = this.#between(text, places, 0, cut);
    return cut < text.length ? [...pieces, { type: 'cut', characters: text.length - cut }] : pieces;
  }

  /** Whether a finding in the finished text is there because the person kept it or typed it. */
  isIntended(match: Match): boolean {
    if (this.#kept.has(this.#secrets.find(match)?.standIn ?? '')) return true;
    const bare = (text: string) => folded(text).replace(/[^\p{L}\d]/gu, '');
    const found = bare(match.value);
    return this.#words.some(({ standIn }) => bare(standIn).includes(found));
  }

  /** Replacing and cutting change a value's surroundings, so the scan can find what it passed over before. */
  alsoReplace(match: Match): void {
    const { kind, value } = match;
    if (this.#late.has(value)) return;
    const owner = this.#secrets.find(match) ?? this.#secrets.beyond(match, this.#late.size);
    const isNumber = kind === 'phone' || kind === 'id' || kind === 'card';
    this.#own.add({ text: visible(value), reach: isNumber ? 'number' : 'anywhere', owner });
    this.#late.add(value);
    this.#located.clear();
  }

  #isKept(by: Replacement): boolean {
    return 'kind' in by && this.#kept.has(by.standIn);
  }

  #locate(written: string) {
    const known = this.#located.get(written);
    if (known) return known;
    const text = visible(written);
    // Of two that cover the same stretch, the person's own word comes first.
    const find = (plain: string) => [...this.#own.placesIn(plain), ...this.#secrets.finder.placesIn(plain)];
    const all = [...find(text), ...encodedPlaces(text, find)];
    const unwanted = all.filter(({ owner }) => !this.#isKept(owner));
    // Something kept must not shelter what is to be replaced inside it, so it then goes too.
    const isClear = ({ start, end }: Place<Replacement>) =>
      !unwanted.some((other) => other.start < end && start < other.end);
    let reached = 0;
    const places = all
      .sort((a, b) => a.start - b.start || b.end - a.end)
      .filter(({ end }) => end > reached && (reached = end))
      .map((place) => ({ ...place, stays: this.#isKept(place.owner) && isClear(place) }));
    this.#located.set(written, { text, places });
    return { text, places };
  }

  #between(text: string, places: readonly Located[], from: number, until: number): Piece[] {
    const pieces: Piece[] = [];
    let reached = from;
    for (const { start, end, owner: by, stays } of places) {
      if (start < from || end > until) continue;
      if (start > reached) pieces.push({ type: 'text', text: text.slice(reached, start) });
      pieces.push(
        stays
          ? { type: 'kept', text: text.slice(Math.max(start, reached), end), by }
          : { type: 'replaced', text: visible(by.standIn), by },
      );
      reached = end;
    }
    return reached < until ? [...pieces, { type: 'text', text: text.slice(reached, until) }] : pieces;
  }
}
