import type { HandClass } from '../../engine/hand';
import type { Switches } from '../../engine/types';
import type { Words } from '../vocabulary';
import { takesThe } from './grammar';

/** The beginner's guide: three pages, each a few pictures with a sentence. */
export const guide = (w: Words) => ({
  title: 'How to play',
  aim: {
    title: `Don’t collect the ${w.deckels}`,
    throw: 'Everyone throws three dice.',
    take: `The lowest hand takes ${w.deckels}, or beer mats. The better the best hand, the more.`,
    lose: ({ deckels, legs }: Switches) =>
      legs === 1
        ? `Whoever collects all ${deckels} loses the game.`
        : `Whoever collects all ${deckels} ${takesThe(w.leg)}. Two of those lose the game.`,
  },
  hands: {
    title: 'The hands, best first',
    number: 'Anything else',
    specials: 'House hands',
    wholeGame: `All ${w.deckels}`,
    note: 'The best hand decides what the lowest takes.',
  },
  madeOf: {
    aus: 'three ones',
    special: 'a house hand',
    max: 'two ones',
    triple: 'three alike',
    street: 'three in a row',
    number: 'a number, high die first',
  } satisfies Record<HandClass, string>,
  turn: {
    title: 'Your turn',
    keep: ({ keep }: Switches): string =>
      keep === 'any'
        ? 'Keep any dice you like, and throw the rest again.'
        : 'Keep your ones, and throw the rest again.',
    sixes: 'Two sixes? Turn one into a one, and throw again.',
    limit: ({ mustBeat }: Switches) =>
      `The starter throws up to three times, and nobody else more often.${mustBeat ? ' Only the best hand may stop early.' : ''}`,
  },
});
