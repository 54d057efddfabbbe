const MULTIPLES: Record<string, number> = {
  hundred: 100,
  百: 100,
  k: 1e3,
  thousand: 1e3,
  千: 1e3,
  w: 1e4,
  万: 1e4,
  萬: 1e4,
  十万: 1e5,
  十萬: 1e5,
  m: 1e6,
  million: 1e6,
  百万: 1e6,
  百萬: 1e6,
  千万: 1e7,
  千萬: 1e7,
  亿: 1e8,
  億: 1e8,
  billion: 1e9,
};
const LONGEST = 40;
const GROUPED = /^[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/;
/** Two numbers (`3 4`), a power (`10²`), or a comma that could be a decimal point or group ten thousands (`1,2000`). */
const UNCLEAR = /\d,?\s+(?!\d{3}(?!\d))\d|\d[¹²³⁰-⁹]|[1-9]\d*,\d{4}/;

/** Full normalising would make `10²` into `102`. */
const halfWidth = (text: string) => text.replace(/[^¹²³⁰-⁹]+/g, (run) => run.normalize('NFKC'));

/**
 * A number as people type or paste it: `12,000`, `~12k tokens`, `1.2万`, `$0.30`, `0,3`, or in full-width digits.
 * Undefined for anything else, negative numbers included.
 */
export function typedNumber(text: string): number | undefined {
  if (text.length > LONGEST || UNCLEAR.test(halfWidth(text))) return undefined;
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
  return Number.isFinite(value) ? Number((value * multiple).toPrecision(15)) : undefined;
}

/** The full stop of `approx. 5` is no decimal point. */
const QUANTITY = /^(\D*?)((?:(?<![a-z])\.)?\d(?:[\d.,。\s]*\d)?)\s*([^\d¹²³⁰-⁹]\D*)?$/;
/** A word or a unit, of which no multiple is to be taken from the start: `km`, `m/s` or `千克`. */
const WHOLE_WORD = /^(?:[a-z/²³]+|千[克米瓦卡])/;
const isMultiple = (word: string) => Object.hasOwn(MULTIPLES, word);

/** Chinese has no spaces, and its multiples have one or two characters. */
const firstWordOf = (text: string): string =>
  WHOLE_WORD.exec(text)?.[0] ?? text.slice(0, isMultiple(text.slice(0, 2)) ? 2 : 1);

/** The same with a sign, and with any unit after it or currency before it, such as `−3.5 mm`, `45%` or `HK$12`. */
export function typedQuantity(text: string, unit = ''): number | undefined {
  const [plain, ownUnit] = [halfWidth(text).toLowerCase().trim(), halfWidth(unit).toLowerCase()];
  const bare = ownUnit && plain.endsWith(ownUnit) ? plain.slice(0, -ownUnit.length) : plain;
  const [, before = '', digits = '', after = ''] = QUANTITY.exec(bare.slice(0, 2 * LONGEST)) ?? [];
  // The digits of `一万2千` are only part of the number.
  if (/[^a-z]$/.test(before) && isMultiple(before.slice(-1))) return undefined;
  const word = firstWordOf(after.replace(/tokens?|requests?/, ''));
  // Where the question asks for minutes or metres, `12 m` could mean twelve or twelve million.
  if (word === 'm' && ownUnit.startsWith(word) && !text.includes('M')) return undefined;
  const value = typedNumber(isMultiple(word) ? digits + word : digits);
  return value && /(?<![a-z])[-−–]|[负負]|minus/.test(before) ? -value : value;
}

/** How far an answer may be from `value`. `within` is what its author wrote, such as `3` or `5%`, and `amount` its number. */
export const toleranceOf = (value: number, within: string, amount: number): number =>
  Math.abs(amount * (/[%％]$/.test(within) ? value / 100 : 1));
