const MULTIPLES: Record<string, number> = {
  k: 1e3,
  thousand: 1e3,
  千: 1e3,
  w: 1e4,
  万: 1e4,
  萬: 1e4,
  m: 1e6,
  million: 1e6,
  百万: 1e6,
  百萬: 1e6,
  亿: 1e8,
  億: 1e8,
};
const LONGEST = 40;
const GROUPED = /^[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/;

/**
 * A number as people type or paste it: `12,000`, `~12k tokens`, `1.2万`, `$0.30`, `0,3`, or in full-width digits.
 * Undefined for anything else, negative numbers included.
 */
export function typedNumber(text: string): number | undefined {
  if (text.length > LONGEST) return undefined;
  const bare = text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\s/g, '')
    .replace('。', '.')
    .replace(/^(about|around|大?[约約]|[~≈]|(us)?\$)/, '')
    .replace(/[个個次]?(tokens?|requests?|词元|詞元|请求|請求)?$/, '');
  const [, digits = '', unit = ''] = /^([\d.,]+)(\D*)$/.exec(bare) ?? [];
  const multiple = unit ? (Object.hasOwn(MULTIPLES, unit) ? MULTIPLES[unit] : undefined) : 1;
  if (!digits || multiple === undefined) return undefined;
  const value = Number(GROUPED.test(digits) ? digits.replaceAll(',', '') : digits.replace(',', '.'));
  return Number.isFinite(value) ? value * multiple : undefined;
}

/** The same with a sign, and with any unit after it or currency before it, such as `−3.5 mm`, `45%` or `HK$12`. */
export function typedQuantity(text: string, unit = ''): number | undefined {
  const plain = text.normalize('NFKC').trim();
  // The question's own unit comes off first, or `12 m` would be twelve million.
  const bare = unit && plain.toLowerCase().endsWith(unit.toLowerCase()) ? plain.slice(0, -unit.length) : plain;
  const [, before = '', rest = ''] = /^([^\d.]*)(.*)$/s.exec(bare.slice(0, 2 * LONGEST)) ?? [];
  const value = typedNumber(rest) ?? typedNumber(rest.replace(/\D+$/, ''));
  return value && /[-−–负負]|minus/i.test(before) ? -value : value;
}

/** How far an answer may be from `value`. `within` is what its author wrote, such as `3` or `5%`, and `amount` its number. */
export const toleranceOf = (value: number, within: string, amount: number): number =>
  Math.abs(amount * (/[%％]$/.test(within) ? value / 100 : 1));
