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
  upset: (name: string): Lines => [
    `${w.julie} and ${w.triple}`,
    `The lowest hand goes free, so ${name} takes the ${w.deckels}`,
  ],
  playOff: (names: string): Lines => ['Play-off', `${names} each threw ${w.aus}`],
  forfeit: (name: string, price: string, offence: string): Lines => [`${price} for ${name}`, offence],
  leg: (name: string): Lines => [`${name} ${takesThe(w.leg)}`, `All ${w.deckels} go back to the bank`],
  firstLeg: (name: string): Lines => [`${name} ${takesThe(w.leg)}`, `One more, and ${name} buys ${w.beer}`],
  secondLeg: (name: string): Lines => [`${name} ${takesThe(w.leg)}`, `So it goes to a ${w.final}`],
  final: (first: string, second: string): Lines => [`The ${w.final}`, `${first} against ${second}`],
  mugsAway: (name: string): Lines => [w.mugsAway, `${name} lost the last game, and throws first`],
  beer: (name: string): Lines => [`${name} buys ${w.beer}`, 'Off to the bar'],
  drinkUp: (name: string): Lines => [`${name} buys ${w.beer}`, 'Drink up before the loser reaches the bar'],
  greeting: (name: string): Lines => [w.greeting, `${name} is back with ${w.beer}`],
});
