/** A linear congruential generator, of which only the high bits are used. It is for draws, and never for dice. */
function generator(seed: number): () => number {
  // Neighbouring seeds would otherwise begin alike.
  let state = Math.imul(seed ^ (seed >>> 15), 0x9e3779b1) >>> 0;
  return () => (state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0);
}

/** The same seed gives the same order. */
export function shuffled<Item>(items: readonly Item[], seed: number): Item[] {
  const next = generator(seed);
  return items
    .map((item) => ({ item, lot: next() }))
    .sort((a, b) => a.lot - b.lot)
    .map(({ item }) => item);
}
