/** A table as a spreadsheet opens it safely, whatever students typed. */
import Papa from 'papaparse';

/** A date is written so that it becomes one. */
export type CsvCell = string | number | Date | undefined;

/**
 * Where a formula could begin. A spreadsheet that expects another separator ignores our quotes and cuts the text
 * there, so that is the start of a cell too.
 */
const FORMULA = /(?<=^|[;,])(?=[\s"\p{Cf}]*[=+\-@＝＋－＠﹦﹢﹣﹫−])/gu;
/** What a spreadsheet reads as part of a number, a date or a time. */
const NUMBER_WORDS = /(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*|[ap]m|(?<=\d)[et]|[年月日时時分秒]/gi;

function looksLikeValue(text: string): boolean {
  const plain = text.normalize('NFKC');
  return /^(true|false|#.*)$/i.test(plain) || (/\d/.test(plain) && !/\p{L}/u.test(plain.replace(NUMBER_WORDS, '')));
}

function asText(text: string): string {
  const safe = text.replace(/[\p{Cc}\u2028\u2029]/gu, ' ').replace(FORMULA, "'");
  // Excel keeps a cell that ends in a tab as text, so `007` keeps its zeros and `3-2` does not become a date.
  return looksLikeValue(safe) && !safe.startsWith("'") ? `${safe}\t` : safe;
}

/** In the teacher's own time zone. */
const asTime = (date: Date): string =>
  new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16).replace('T', ' ');

/** Without its byte order mark, Excel would not read the file as UTF-8. */
export function csvOf(rows: readonly (readonly CsvCell[])[]): string {
  const cells = rows.map((row) =>
    row.map((cell) => (cell instanceof Date ? asTime(cell) : typeof cell === 'string' ? asText(cell) : cell)),
  );
  const quotes = (cell: unknown) => typeof cell === 'string' && /[;\t]/.test(cell);
  return `\ufeff${Papa.unparse(cells, { quotes, newline: '\r\n' })}\r\n`;
}
