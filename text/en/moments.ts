import type { Words } from '../vocabulary';
import { takesThe } from './grammar';

export type Lines = readonly [headline: string, detail: string];

/** A headline and a line beneath it, for each thing the board stops to announce. */
export const moments = (w: Words) => ({
  hum: (): Lines => ['633 Squadron', 'Everybody hums'],
  aus: (name: string): Lines => [`${w.aus}!`, `${name} has the best hand there is`],
  ausLoses: (name: string): Lines => [`${w.aus}!`, `But ${name} loses the tie`],
  julie: (name: string): Lines => [`${w.julie}!`, `${name} has the lowest hand there is`],
  guardTwos: (name: string): Lines => [`${w.julie}!`, `${name}, guard those twos`],
  upset: (name: string): Lines => [`${w.julie} and ${w.triple}`, `The lowest goes free, and it falls on ${name}`],
  playOff: (names: string): Lines => ['Play-off', `${names} each threw ${w.aus}`],
  forfeit: (name: string, price: string, offence: string): Lines => [`${price} for ${name}`, offence],
  leg: (name: string): Lines => [`${name} ${takesThe(w.leg)}`, `All ${w.deckels} go back to the bank`],
  final: (first: string, second: string): Lines => [`The ${w.final}`, `${first} against ${second}`],
  mugsAway: (name: string): Lines => [w.mugsAway, `${name} lost, and starts`],
  beer: (name: string): Lines => [`${name} buys ${w.beer}`, 'Off to the bar'],
  drinkUp: (name: string): Lines => [`${name} buys ${w.beer}`, 'Drink up: glasses empty before the bar is reached'],
  greeting: (name: string): Lines => [w.greeting, `${name} is back with ${w.beer}`],
});
