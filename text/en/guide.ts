import type { Switches } from '../../engine/types';
import type { Words } from '../vocabulary';
import { takesThe } from './grammar';

/** The beginner's guide: three pages, each a few pictures with a sentence. */
export const guide = (w: Words) => ({
  title: 'How to play',
  aim: {
    title: `Don’t collect the ${w.deckels}`,
    throw: 'Everyone throws three dice.',
    take: `The lowest hand takes ${w.deckels}. The better the best hand, the more.`,
    lose: ({ deckels, legs }: Switches) =>
      legs === 1
        ? `Whoever collects all ${deckels} loses the game.`
        : `Whoever collects all ${deckels} ${takesThe(w.leg)}. Two of those lose the game.`,
  },
  hands: {
    title: 'The hands, best first',
    number: 'A plain number',
    specials: 'House hands',
    wholeGame: 'The game',
    note: 'The best hand decides what the lowest takes.',
  },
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
