/** Writes src/analysis/cost/prices.json from our own rows and the installed catalogue. */
import { readFileSync, writeFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { waitForUpdate } from '@pydantic/genai-prices';
import { spellingOf } from '../../src/analysis/cost/model-names.ts';
import { namesOf, pricingFrom, RATES, type Price } from '../../src/analysis/cost/prices.ts';
import { catalogueRows } from './catalogue.ts';
import { ALIASES, OWN_ROWS } from './own-rows.ts';

const PACKAGE = '@pydantic/genai-prices';
const packageFile = (name: string) => readFileSync(new URL(`../${name}`, import.meta.resolve(PACKAGE)), 'utf8');

const termsOf = (price: Price) => [RATES.map((rate) => price[rate]), price.long, price.offPeak];

/** The first row of each name. */
function unique(rows: readonly Price[]): Price[] {
  const taken = new Set<string>();
  return rows.filter((row) => {
    if (taken.has(spellingOf(row.model))) return false;
    for (const name of namesOf(row)) taken.add(spellingOf(name));
    return true;
  });
}

/** A dated name needs no row where the plain name has the same terms, or has the maker's in place of a reseller's. */
function isNeeded(row: Price, _: number, rows: readonly Price[]): boolean {
  const plain = pricingFrom(rows.filter((other) => other !== row))(row.model);
  return !plain || (plain.reseller === row.reseller && !isDeepStrictEqual(termsOf(plain), termsOf(row)));
}

// With no updater set up, this gives the data inside the package and makes no request.
const providers = (await waitForUpdate()) ?? [];

export function makeList(date: string) {
  const { version } = JSON.parse(packageFile('package.json')) as { version: string };
  const rows = [...OWN_ROWS, ...catalogueRows(providers, date)].map((row) => ({ ...row, aliases: ALIASES[row.model] }));
  const models = unique(rows).filter(isNeeded);
  const lost = Object.keys(ALIASES).find((name) => !models.some(({ model }) => model === name));
  if (lost) throw new Error(`own-rows.ts has aliases for ${lost}, which is no longer listed.`);
  return { date, catalogue: { name: PACKAGE, version, licence: packageFile('LICENSE') }, models };
}

if (import.meta.main) {
  const { models, ...head } = makeList(new Date().toISOString().slice(0, 10));
  // A row to a line, so that a diff shows which prices moved.
  const rows = models.map((row) => `    ${JSON.stringify(row)}`).join(',\n');
  const text = JSON.stringify({ ...head, models: [] }, null, 2).replace(/\[\]\n}$/, `[\n${rows}\n  ]\n}\n`);
  writeFileSync(new URL('../../src/analysis/cost/prices.json', import.meta.url), text);
  console.log(`src/analysis/cost/prices.json: ${models.length} models, from ${PACKAGE} ${head.catalogue.version}`);

  const theirs = pricingFrom(catalogueRows(providers, head.date));
  for (const own of OWN_ROWS) {
    const other = theirs(own.model);
    const changed = RATES.filter((rate) => other && other[rate] !== own[rate]);
    for (const rate of changed) console.log(`${own.model}: our ${rate} of ${own[rate]} replaces ${other?.[rate]}`);
  }
}
