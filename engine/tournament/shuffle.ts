/** A 32-bit hash, so that neighbouring numbers give unrelated results. Used for draws, never for dice. */
function hash32(number: number): number {
  const once = Math.imul(number ^ (number >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return (twice ^ (twice >>> 16)) >>> 0;
}

/** The same seed gives the same order. */
export function shuffled<Item>(items: readonly Item[], seed: number): Item[] {
  return items
    .map((item, at) => ({ item, lot: hash32(hash32(seed) + at + 1) }))
    .sort((a, b) => a.lot - b.lot)
    .map(({ item }) => item);
}
