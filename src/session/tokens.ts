import { estimateTokenCount } from 'tokenx';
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

export function argumentsText(value: unknown): string {
  if (typeof value === 'string') return value;
  try {
    return JSON.stringify(value) ?? '';
  } catch {
    // JSON.parse accepts deeper nesting than JSON.stringify can write.
    return '…';
  }
}

/** What the model reads of a part. */
export function partText(part: Part): string {
  if (part.type === 'image') return '';
  if (part.type === 'tool') return argumentsText(part.definition);
  return part.type === 'call' ? `${part.name} ${argumentsText(part.arguments)}` : part.text;
}

const measure = (parts: readonly Part[], count: (text: string) => number): number =>
  FRAMING_TOKENS + sum(parts, (part) => (part.type === 'image' ? imageTokens(part) : count(partText(part))));

/** Reads all of the text, at about a tenth of the speed at which logs are parsed. */
export const estimateTokens = (parts: readonly Part[]): number => measure(parts, estimateTokenCount);

const SAMPLES = 16;
const FIRST_CJK_CODE = 0x2e80;

/** Looks at a few characters, only to tell Chinese (most of a token each) from the rest (about a quarter). */
function sampleTokenCount(text: string): number {
  const stride = Math.ceil(text.length / SAMPLES);
  let tokens = 0;
  for (let index = 0; index < text.length; index += stride) {
    tokens += Math.min(stride, text.length - index) * (text.charCodeAt(index) >= FIRST_CJK_CODE ? 0.8 : 0.27);
  }
  return Math.ceil(tokens);
}

/** Good enough to share a reported count among messages. */
export const roughTokens = (parts: readonly Part[]): number => measure(parts, sampleTokenCount);
