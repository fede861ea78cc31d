import { classOf } from '../../../engine/hand';
import type { Dice, Switches } from '../../../engine/types';
import type { Text } from '../../../text';
import { rungsOf } from './ladder';

export interface Card {
  readonly picture: Dice | 'cup' | 'mat' | 'pile' | 'keep' | 'sixes';
  readonly name?: string;
  readonly madeOf?: string;
  readonly sentence: string;
}

interface GuidePage {
  readonly title: string;
  readonly note?: string;
  readonly cards: readonly Card[];
}

/** One card for each class of hand. The house's own hands share one. */
function handCards(switches: Switches, text: Text): Card[] {
  const { specials, legs } = switches;
  const { hands, madeOf } = text.guide;
  const rungs = rungsOf(switches, text).filter(({ worth }) => worth !== text.sheets.lowest);
  return rungs.flatMap(({ name, best, worth }, at): Card[] => {
    const card = { picture: best, name, madeOf: madeOf[classOf(best, specials)], sentence: worth };
    if (at === 0 && legs === 1) return [{ ...card, sentence: hands.wholeGame }];
    if (at === rungs.length - 1) return [{ ...card, name: hands.number }];
    if (specials.length < 2 || at === 0 || at > specials.length) return [card];
    const deckels = specials.map((special) => special.deckels);
    const sentence = text.sheets.worth(Math.min(...deckels), Math.max(...deckels));
    return at === 1 ? [{ picture: best, name: hands.specials, sentence }] : [];
  });
}

export function guidePages(switches: Switches, text: Text): GuidePage[] {
  const { aim, hands, turn } = text.guide;
  return [
    {
      title: aim.title,
      cards: [
        { picture: 'cup', sentence: aim.throw },
        { picture: 'mat', sentence: aim.take },
        { picture: 'pile', sentence: aim.lose(switches) },
      ],
    },
    { title: hands.title, note: hands.note, cards: handCards(switches, text) },
    {
      title: turn.title,
      cards: [
        { picture: 'keep', sentence: turn.keep(switches) },
        { picture: 'sixes', sentence: turn.sixes },
        { picture: 'cup', sentence: turn.limit(switches) },
      ],
    },
  ];
}
