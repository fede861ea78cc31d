import type { Words } from '../vocabulary';
import { takesThe } from './grammar';
import type { Phrases } from './types';

/** The beginner's guide: three pages, each a few pictures with a sentence. */
export const guide = (w: Words): Phrases['guide'] => ({
  title: 'So geht’s',
  aim: {
    title: `Bloß keine ${w.deckels} sammeln`,
    throw: 'Jeder wirft drei Würfel.',
    take: `Wer unten liegt, kassiert ${w.deckels}. Je besser der beste Wurf, desto mehr.`,
    lose: ({ deckels, legs }) =>
      legs === 1
        ? `Wer alle ${deckels} hat, verliert das Spiel.`
        : `Wer alle ${deckels} hat, ${takesThe(w.leg)}. Beim zweiten Mal ist das Spiel verloren.`,
  },
  hands: {
    title: 'Die Würfe, der beste zuerst',
    number: 'Alles andere',
    specials: 'Hauswürfe',
    wholeGame: 'Alle auf einmal',
    note: 'Der beste Wurf bestimmt, was der schlechteste kassiert.',
  },
  madeOf: {
    aus: 'drei Einsen',
    special: 'ein Hauswurf',
    max: 'zwei Einsen',
    triple: 'drei Gleiche',
    street: 'drei in Folge',
    number: 'eine Zahl, absteigend',
  },
  turn: {
    title: 'Du bist dran',
    keep: ({ keep }) =>
      keep === 'any'
        ? 'Leg raus, was du willst, und wirf den Rest noch mal.'
        : 'Leg Einsen raus und wirf den Rest noch mal.',
    sixes: 'Zwei Sechsen? Dreh eine zur Eins und wirf weiter.',
    limit: ({ mustBeat }) =>
      `Wer vorlegt, wirft bis zu dreimal, und keiner öfter als er.${mustBeat ? ' Früher aufhören darf nur, wer führt.' : ''}`,
  },
});
