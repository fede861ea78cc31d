/** Like `Array.at`, but throws if there is no such item. */
export function itemAt<Item>(items: readonly Item[], place: number): Item {
  const item = items.at(place);
  if (item === undefined) throw new RangeError(`No item at ${place} in a list of ${items.length}`);
  return item;
}

export function startingAt<Item>(items: readonly Item[], place: number): Item[] {
  return [...items.slice(place), ...items.slice(0, place)];
}

/** The whole numbers from `first` to `last`, both included. */
export function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, step) => first + step);
}

export function insertAt<Item>(items: readonly Item[], place: number, item: Item): Item[] {
  return [...items.slice(0, place), item, ...items.slice(place)];
}

export function firstRepeat<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item | undefined {
  const keys = items.map(keyOf);
  return items.find((_, at) => keys.indexOf(itemAt(keys, at)) < at);
}
