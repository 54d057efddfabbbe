import { spellingOf } from '#analysis/cost/model-names.ts';
import { priceList } from '#analysis/cost/price-list.ts';
import { pricingFrom, pricingOf, type PriceChoice, type Rate } from '#analysis/cost/prices.ts';

const isFor = (model: string) => (choice: PriceChoice) => spellingOf(choice.model) === spellingOf(model);

/** The list with no choices applied. */
export const listedPrice = pricingFrom(priceList.models);

class ChosenPrices {
  #choices = $state.raw<readonly PriceChoice[]>([]);
  readonly tariff = $derived({ ...priceList, choices: this.#choices });
  readonly pricing = $derived(pricingOf(this.tariff));
  readonly hasEdits = $derived(this.#choices.some(({ model }) => listedPrice(model) && this.pricing(model)?.isOwn));

  of(model: string): PriceChoice | undefined {
    return this.#choices.find(isFor(model));
  }

  /** Replaces what was chosen for that model. */
  choose(choice: PriceChoice): void {
    this.#choices = [...this.#choices.filter((other) => !isFor(choice.model)(other)), choice];
  }

  setRate(model: string, rate: Rate, value: number | undefined): void {
    const rates = Object.entries({ ...this.of(model)?.rates, [rate]: value });
    this.choose({ model, rates: Object.fromEntries(rates.filter(([, each]) => each !== undefined)) });
  }

  /** Keeps the prices of models that are not in the list. */
  undoEdits(): void {
    this.#choices = this.#choices.filter(({ model }) => !listedPrice(model));
  }
}

/** Shared by every log that is opened on the page. It is never stored, since it holds model names from logs. */
export const chosenPrices = new ChosenPrices();
