import { digits } from '../../engine/dice';
import type { Special } from '../../engine/types';
import type { SwitchWording } from '../rulebook';
import { choice, onOff } from '../switch-phrases';
import { capital, type Words } from '../vocabulary';
import { list } from './counts';

function specials(w: Words, [first, ...others]: readonly Special[]): string {
  if (!first) return 'The house has no special hands.';
  if (others.length === 0) {
    return `${first.name} (${digits(first.dice)}) ranks just below ${w.aus}, and is worth ${w.count(first.deckels)}.`;
  }
  // Eight names would not fit in a line, and the ladder shows them.
  return `The house’s own hands rank just below ${w.aus}: ${list([first, ...others].map(({ dice }) => digits(dice)))}, best first.`;
}

/** Each switch's name, and what its value means at the table. */
export const switches = (w: Words): SwitchWording => ({
  deckels: {
    label: capital(w.deckels),
    sentence: (deckels) => `Each ${w.leg} begins with ${w.count(deckels)} in the bank.`,
  },
  maxPlayers: {
    label: 'Most players',
    sentence: (most) => `The table seats up to ${most} players.`,
  },
  legs: choice(capital(w.legs), {
    1: ['One', `A game is a single ${w.leg}.`],
    2: ['Two', `A game is played over two ${w.legs}.`],
  }),
  keep: choice('Dice to keep', {
    any: ['Any dice', 'Between throws you may set aside any dice, as long as one goes back in the cup.'],
    ones: ['Only ones', 'Between throws you may set aside ones, and nothing else.'],
  }),
  bonusThrow: choice('Bonus throw', {
    always: ['Always', 'Turning sixes when your throws are used up earns you a bonus throw.'],
    third: [
      'After a third throw',
      'Turning sixes when your throws are used up earns a bonus throw, but only if you had three.',
    ],
    never: ['Never', 'There is no bonus throw for sixes that come when your throws are used up.'],
  }),
  lateTurn: {
    label: 'Late turn',
    sentence: onOff(
      'A starter who finished on two or three sixes may still turn them once everyone else has thrown.',
      'The starter gets no second chance to turn sixes after the others have thrown.',
    ),
  },
  cover: {
    label: 'Covering',
    sentence: onOff(
      'You may keep your last throw hidden under the cup until everyone has played.',
      'Every throw is shown to the table at once.',
    ),
  },
  mustBeat: {
    label: 'Must beat',
    sentence: onOff(
      'While you have a throw left, you may stop only on a hand that beats every other one showing.',
      'You may stop on whatever you have, even with throws to spare.',
    ),
  },
  ties: choice('Ties', {
    earlier: ['Earlier thrower', 'Of two equal hands, the one thrown first is the better.'],
    'fewer-throws': [
      'Fewer throws',
      'Of two equal hands, the one made in fewer throws is the better, and failing that the one thrown first.',
    ],
  }),
  playOff: {
    label: `${w.aus} play-off`,
    sentence: onOff(
      `When several players have ${w.aus}, they throw again for their places.`,
      `When several players have ${w.aus}, it is settled like any other tie.`,
    ),
  },
  julieTriple: {
    label: `${w.julie} and ${w.triple}`,
    sentence: (deckels) =>
      deckels > 0
        ? `With ${w.triple} on top and ${w.julie} at the bottom, the second-lowest player takes ${w.count(deckels)} instead.`
        : `${w.triple} on top and ${w.julie} at the bottom are paid like any other hands.`,
  },
  shortBank: choice('Short bank', {
    rest: ['Pays what is left', `A bank with too few ${w.deckels} pays out what it has, and that is all.`],
    'top-up': [
      'Best hand tops up',
      `When the bank has too few ${w.deckels}, whoever has the best hand adds the rest from their own pile.`,
    ],
  }),
  mugsAway: {
    label: 'Mugs away',
    sentence: onOff('The loser starts the rematch.', 'A rematch begins with a new roll for who starts.'),
  },
  hum: {
    label: '633 Squadron',
    sentence: onOff(
      'Whenever 6-3-3 comes up, everybody hums the theme from 633 Squadron.',
      'Nobody has to hum at 6-3-3.',
    ),
  },
  specials: {
    label: 'Special hands',
    sentence: (hands) => specials(w, hands),
  },
  built: choice('Built hands', {
    counts: ['Count in full', `A ${w.triple} or ${w.street} counts the same, in one throw or built up over several.`],
    'loses-ties': [
      'Lose ties',
      `A ${w.triple}, ${w.street} or house hand that was built ranks just under the same one thrown at once.`,
    ],
    bare: [
      'Count as numbers',
      `A ${w.triple}, ${w.street} or house hand must fall in one throw; built, it is only a number.`,
    ],
  }),
  tripleOverMax2: {
    label: `${w.triple} over ${w.max(2)}`,
    sentence: onOff(
      `But ${w.max(2)} ranks under every ${w.triple}, and is still worth 2.`,
      `${w.max(2)} beats every ${w.triple}.`,
    ),
  },
  retake: {
    label: 'Taking dice back',
    sentence: onOff(
      `Dice that were set aside may go back in the cup, and ${w.aus} ends your turn on the spot.`,
      `Dice once set aside are neither thrown nor turned again, and ${w.aus} ends your turn on the spot.`,
    ),
  },
  starts: choice('Who starts', {
    receiver: [
      'Whoever just took',
      `From then on, each ${w.round} is started by whoever just took ${w.deckels} or the ${w.leg}.`,
    ],
    'most-deckels': [
      'The largest pile',
      `From then on the largest pile starts; among equals, whoever just took ${w.deckels}.`,
    ],
  }),
  finalStarter: choice(`Who starts the ${w.final}`, {
    second: [`Second ${w.leg}`, `The ${w.final} is started by whoever took the second ${w.leg}.`],
    first: [`First ${w.leg}`, `The ${w.final} is started by whoever took the first ${w.leg}.`],
  }),
  foulDeckels: {
    label: 'Fouls',
    sentence: (deckels) =>
      deckels > 0
        ? `Throwing out of turn or lifting too early costs ${w.count(deckels)}, paid after the ${w.round}.`
        : `No foul costs ${w.deckels}.`,
  },
});
