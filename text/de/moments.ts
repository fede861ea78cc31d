import { capital, type Words } from '../vocabulary';
import { nominative, takesThe } from './grammar';
import type { Phrases } from './types';

/** A headline and a line beneath it, for each thing the board stops to announce. */
export const moments = (w: Words): Phrases['moments'] => ({
  hum: () => ['633 Squadron', 'Alle summen mit'],
  aus: (name) => [`${w.aus}!`, `${name} hat den besten Wurf`],
  ausLoses: (name) => [`${w.aus}!`, `Aber bei Gleichstand verliert ${name}`],
  julie: (name) => [`${w.julie}!`, `${name} hat den schlechtesten Wurf`],
  guardTwos: (name) => [`${w.julie}!`, `${name}, pass auf die Zweien auf`],
  upset: (name) => [`${w.julie} und ${w.triple}`, `Der Letzte kommt davon, es trifft ${name}`],
  playOff: (names) => ['Stechen', `${names} haben ${w.aus}`],
  forfeit: (name, price, offence) => [`${price} für ${name}`, offence],
  leg: (name) => [`${name} ${takesThe(w.leg)}`, `Alle ${w.deckels} zurück in die Bank`],
  firstLeg: (name) => [`${name} ${takesThe(w.leg)}`, `Noch einmal, und ${name} zahlt ${w.beer}`],
  secondLeg: (name) => [`${name} ${takesThe(w.leg)}`, `Jetzt entscheidet ${nominative.the(w.final)}`],
  final: (first, second) => [capital(nominative.the(w.final)), `${first} gegen ${second}`],
  mugsAway: (name) => [w.mugsAway, `${name} hat verloren und fängt an`],
  beer: (name) => [`${name} zahlt ${w.beer}`, 'Ab zur Theke'],
  drinkUp: (name) => [`${name} zahlt ${w.beer}`, 'Austrinken, bevor die Theke erreicht ist'],
  greeting: (name) => [w.greeting, `${name} bringt ${w.beer}`],
});
