/** One sentence for each code, given the item that has that code. */
export type Wording<Item extends { code: string }> = { [Each in Item as Each['code']]: (item: Each) => string };

/** TypeScript cannot see that an item's code picks the function that takes that item. */
export const say = <Item extends { code: string }>(wording: Wording<Item>, item: NoInfer<Item>): string =>
  (wording as unknown as Record<Item['code'], (item: Item) => string>)[item.code as Item['code']](item);
