/** Too large for a lesson to load: one gets its price at build time. `npm run prices` writes the JSON. */
import list from './prices.json' with { type: 'json' };
import type { Tariff } from './prices.ts';

export const priceList: Tariff = { date: list.date, models: list.models };

/** Where most of the list comes from. Its licence asks that the notice go with every copy. */
export const catalogue = list.catalogue;
