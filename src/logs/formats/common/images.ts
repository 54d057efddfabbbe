import type { ImagePart } from '#session/types.ts';
import { row, string, whole, type Row } from './json.ts';

type Size = Pick<ImagePart, 'width' | 'height'>;

/** The big-endian number at a byte offset, decoding only the base64 around it. NaN past the end or in bad data. */
function numberAt(base64: string, offset: number, length: number): number {
  const start = Math.floor(offset / 3) * 4;
  const piece = base64.slice(start, start + 8);
  if (!/^[A-Za-z\d+/]{8}$/.test(piece)) return NaN;
  const bytes = atob(piece).slice(offset % 3, (offset % 3) + length);
  return [...bytes].reduce((value, byte) => value * 256 + byte.charCodeAt(0), 0);
}

const MOST_JPEG_SEGMENTS = 64;

function sizeOf(base64: string): Size {
  const size = (widthAt: number, heightAt: number, length: number): Size => ({
    width: whole(numberAt(base64, widthAt, length)),
    height: whole(numberAt(base64, heightAt, length)),
  });
  if (base64.startsWith('iVBORw0KGg')) return size(16, 20, 4);
  if (!base64.startsWith('/9j/')) return {};
  for (let offset = 2, segment = 0; segment < MOST_JPEG_SEGMENTS && offset > 0; segment++) {
    const marker = numberAt(base64, offset, 2);
    if (marker >= 0xffc0 && marker <= 0xffc2) return size(offset + 7, offset + 5, 2);
    offset += 2 + numberAt(base64, offset + 2, 2);
  }
  return {};
}

export const embeddedImage = (data: string, mediaType: string | undefined): ImagePart => ({
  type: 'image',
  mediaType,
  data,
  ...sizeOf(data),
});

/** An image block of any dialect. dsh keeps the bytes in a file of their own, and logs only their description. */
export function imagePart(block: Row): ImagePart {
  const source = row(block.source ?? block.attachment ?? block);
  const mediaType = string(source.media_type ?? source.mediaType ?? source.mimeType);
  const data = string(source.data);
  if (data) return embeddedImage(data, mediaType);
  const url = string(block.image_url) ?? string(row(block.image_url).url) ?? string(source.url);
  const inline = url && /^data:([^;,]{0,100});base64,/.exec(url);
  if (inline) return embeddedImage(url.slice(inline[0].length), inline[1]);
  return { type: 'image', mediaType, url, width: whole(source.width), height: whole(source.height) };
}
