import { estimateTokenCount } from 'tokenx';
import { argumentsText } from './arguments.ts';
import { sum } from './lookup.ts';
import type { ImagePart, Part } from './types.ts';

/** The role and the separators around each message. */
const FRAMING_TOKENS = 4;
/** Claude's rule: a token for each patch, up to a limit. The length of the base64 says nothing. */
const PATCH_PIXELS = 28;
const MOST_IMAGE_TOKENS = 1568;

const imageTokens = ({ width, height }: ImagePart): number =>
  width && height
    ? Math.min(MOST_IMAGE_TOKENS, Math.ceil(width / PATCH_PIXELS) * Math.ceil(height / PATCH_PIXELS))
    : MOST_IMAGE_TOKENS;

/** What the model reads of a part. */
export function partText(part: Part): string {
  if (part.type === 'image') return '';
  if (part.type === 'tool') return argumentsText(part.definition);
  return part.type === 'call' ? `${part.name} ${argumentsText(part.arguments)}` : part.text;
}

/** What the model reads of a message. */
export const sentText = (parts: readonly Part[]): string => parts.map(partText).join('\n');

/** The same with each image's data or address, to tell whether two messages are equal. */
export const comparableText = (parts: readonly Part[]): string =>
  parts.map((part) => (part.type === 'image' ? (part.data ?? part.url) : partText(part))).join('\n');

/** Reads all of the text, at about a tenth of the speed at which logs are parsed. */
export const estimateTokens = (parts: readonly Part[]): number =>
  FRAMING_TOKENS +
  sum(parts, (part) => (part.type === 'image' ? imageTokens(part) : estimateTokenCount(partText(part))));

const SAMPLES = 8;
const FIRST_CJK_CODE = 0x2e80;
const TOKENS_PER_CJK = 0.8;
const TOKENS_PER_OTHER = 0.26;
const DEEPEST_ARGUMENTS = 32;

/** Looks at a few characters, only to tell Chinese (most of a token each) from the rest (about a quarter). */
function roughText(text: string): number {
  const samples = Math.min(SAMPLES, text.length);
  let wide = 0;
  for (let index = 0; index < samples; index++) {
    if (text.charCodeAt(Math.floor(((index + 0.5) * text.length) / samples)) >= FIRST_CJK_CODE) wide++;
  }
  return (
    text.length * (wide ? TOKENS_PER_OTHER + ((TOKENS_PER_CJK - TOKENS_PER_OTHER) * wide) / samples : TOKENS_PER_OTHER)
  );
}

/** Walks the value, since writing it out as JSON would copy every file that a call writes. */
function roughValue(value: unknown, depth: number): number {
  if (typeof value === 'string') return roughText(value) + 1;
  if (typeof value !== 'object' || value === null || depth > DEEPEST_ARGUMENTS) return 1;
  let tokens = 1;
  for (const key in value) {
    tokens += key.length * TOKENS_PER_OTHER + roughValue((value as Record<string, unknown>)[key], depth + 1);
  }
  return tokens;
}

function roughPart(part: Part): number {
  if (part.type === 'image') return imageTokens(part);
  if (part.type === 'tool') return roughValue(part.definition, 0);
  return part.type === 'call' ? roughText(part.name) + roughValue(part.arguments, 0) : roughText(part.text);
}

/** Good enough to share a reported count among messages. */
export const roughTokens = (parts: readonly Part[]): number => FRAMING_TOKENS + Math.ceil(sum(parts, roughPart));

/** About 50 ms of careful estimating. */
const CAREFUL_TOKENS = 250_000;
/** A prime, so that turns of one shape do not always offer the same kind of message. */
const CHECK_EVERY = 61;

/** Estimates one session's messages: carefully at first, and in a very long session by scaling the rough size. */
export class Estimator {
  #careful = 0;
  #rough = 0;
  #calls = 0;

  estimate(parts: readonly Part[]): number {
    const rough = roughTokens(parts);
    // Some are still read in full, so that the scale follows the text.
    if (this.#careful > CAREFUL_TOKENS && (++this.#calls % CHECK_EVERY || rough > CAREFUL_TOKENS)) {
      return Math.round((rough * this.#careful) / this.#rough);
    }
    const careful = estimateTokens(parts);
    this.#careful += careful;
    this.#rough += rough;
    return careful;
  }
}
