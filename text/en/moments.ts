import type { Words } from '../vocabulary';

/** A headline and a line beneath it, for each thing the board stops to announce. */
export const moments = (w: Words) => ({
  hum: () => ['633 Squadron', 'Everybody hums'] as const,
  forfeit: (name: string, price: string, offence: string) => [`${price} for ${name}`, offence] as const,
  leg: (name: string) => [`${name} takes the ${w.leg}`, `All ${w.deckels} go back to the bank`] as const,
  final: (first: string, second: string) => [`The ${w.final}`, `${first} against ${second}`] as const,
  beer: (name: string) => [`${name} buys ${w.beer}`, 'A round for the table'] as const,
});
