/** The names in a ZIP. Windows in Chinese writes them in GBK or Big5, and does not say which. */
import type { Bytes } from '#logs/source.ts';

export type ChineseEncoding = 'gbk' | 'big5';

/** Whether two bytes are one of the encoding's everyday characters, as those of a name nearly always are. */
const IS_EVERYDAY: Record<ChineseEncoding, (lead: number, trail: number) => boolean> = {
  gbk: (lead, trail) => lead >= 0xb0 && lead <= 0xd7 && trail >= 0xa1,
  big5: (lead) => lead >= 0xa4 && lead <= 0xc6,
};

function everydayIn(bytes: Bytes, encoding: ChineseEncoding): number {
  let found = 0;
  for (let index = 0; index < bytes.length; index++) {
    const lead = bytes[index] ?? 0;
    if (lead >= 0x80 && IS_EVERYDAY[encoding](lead, bytes[++index] ?? 0)) found++;
  }
  return found;
}

/** One ZIP has one such encoding, so all of its names are weighed together. `usual` settles a tie. */
export function zipNames(names: readonly Bytes[], usual: ChineseEncoding): string[] {
  const utf8 = new TextDecoder();
  const isUtf8 = (name: Bytes) => !utf8.decode(name).includes('\ufffd');
  const others = names.filter((name) => !isUtf8(name));
  const lead = others.reduce((all, name) => all + everydayIn(name, 'big5') - everydayIn(name, 'gbk'), 0);
  const chinese = new TextDecoder(lead === 0 ? usual : lead > 0 ? 'big5' : 'gbk');
  // The second byte of a character can be a backslash's, so separators are changed only after decoding.
  return names.map((name) => (isUtf8(name) ? utf8 : chinese).decode(name).replaceAll('\\', '/'));
}
