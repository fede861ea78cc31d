import { digits } from '../../engine/dice';
import type { HandClass } from '../../engine/hand';
import type { Play } from '../../engine/odds/options';
import type { Slip } from '../../engine/review';
import type { Words } from '../vocabulary';
import { throwCount } from './counts';
import { doing, order } from './practice';

/** A player's name, or null for a visitor who plays alone. */
type Who = string | null;

/** Why the coach advises a move. */
export type Reason = 'safe' | 'limit' | 'good' | 'sixes' | 'ones' | 'high' | 'low';

const said = (who: Who, you: string, other: string): string => (who === null ? `You ${you}` : `${who} ${other}`);

/** The kiosk's game for strangers, and its coach. */
export const walkUp = (w: Words) => ({
  setting: 'Walk-up play',
  settingAbout: 'At this table anyone can press a key and play a short game on the screen. It counts nowhere.',
  offer: 'Should strangers be able to play by themselves?',
  offerAbout: 'With walk-up play, the kiosk invites them to a short coached game against the computer.',
  offers: { yes: 'Yes, with walk-up play', no: 'No, for scoring only' },
  clear: 'Clear tonight’s best hands',
  cleared: 'The best hands are cleared.',

  press: 'Press any key to play',
  touch: 'or touch the screen',
  bestHands: 'Tonight’s best hands',
  inThrows: (throws: number) => `in ${throwCount(throws)}`,
  lineUp: (friends: number) => (friends === 0 ? 'You against the computer' : `${friends + 1} players, taking turns`),
  aim: (deckels: number) => `The lowest hand takes ${w.deckels}. Whoever collects all ${deckels} loses.`,
  begin: 'Throw the dice',
  addFriend: 'Add a friend',
  fewer: 'One fewer',
  staff: 'Staff',

  you: 'You',
  turnOf: (who: Who) => (who === null ? 'Your turn' : `${who}’s turn`),
  handOf: (who: Who) => (who === null ? 'Your hand' : `${who}’s hand`),
  throwAgain: 'Throw again',
  stand: 'Stop here',
  keep: 'Keep',
  kept: 'Kept',
  quit: 'Quit',
  useTheKeys: 'Use the keys shown on the buttons, or touch them.',

  starts: (who: Who) => `${said(who, 'start', 'starts')}, with up to three throws.`,
  toBeat: (who: Who, hand: string, throws: number) =>
    `${said(who, 'must', 'must')} beat ${hand}, in ${throws > 1 ? 'up to ' : ''}${throwCount(throws)}.`,
  threw: (who: Who, hand: string) => `${said(who, 'threw', 'threw')} ${hand}.`,
  turned: (who: Who) => `${said(who, 'turned', 'turned')} the sixes, and must throw again.`,
  isSafe: (who: Who) => `${said(who, 'are', 'is')} safe with that.`,
  notEnough: (hand: string) => `That doesn’t beat ${hand}.`,
  beatenBy: {
    aus: 'Nothing beats that.',
    special: 'Hardly anything beats that.',
    max: 'Hardly anything beats two ones.',
    triple: 'Beaten by a higher three alike, or two ones.',
    street: 'Beaten by a higher three in a row, three alike or two ones.',
    number: 'Beaten by a higher number, three in a row, three alike or two ones.',
  } satisfies Record<HandClass, string>,
  advice: (play: Play, reason: Reason): string => {
    const why: Record<Reason, string> = {
      safe: 'you can’t lose with this',
      limit: 'then the others get no more throws than you took',
      good: 'another throw would likely be worse',
      sixes: 'that gives you a one, and ones make the best hands',
      ones: 'two ones beat almost everything',
      high: 'that is your best chance of a higher hand',
      low: 'this hand would likely lose',
    };
    return `${play.move === 'stand' ? 'Stop here' : order(play)}: ${why[reason]}.`;
  },
  takes: (who: Who, deckels: number, best: string) =>
    `${said(who, 'are', 'is')} lowest, and ${who === null ? 'take' : 'takes'} ${w.count(deckels)} for the best hand, ${best}.`,
  tie: (byOrder: boolean): string => `A tie goes to whoever ${byOrder ? 'threw first' : 'took fewer throws'}.`,
  hasAll: (all: number) => `That makes all ${all}.`,
  bankEmpty: `The bank is empty. Now winners hand over their own ${w.deckels}, and whoever has none is safe.`,
  toMatch: (who: Who) => `${said(who, 'throw', 'throws')} next, but nothing beats three ones.`,
  outright: (who: Who) => `Three ones end the game at once, and ${who === null ? 'you come' : `${who} comes`} last.`,
  deckelsMean: (all: number) => `You don’t want ${w.deckels}: whoever collects all ${all} loses.`,

  stillThere: 'Are you still there?',
  goOn: 'Yes, go on',
  newGame: 'New game',
  won: 'You win!',
  lost: (who: Who) => said(who, 'lose', 'loses'),
  bestHand: (who: Who) => (who === null ? 'Your best hand' : `The best hand was ${who}’s`),
  place: (place: number) => `That takes place ${place} on tonight’s list.`,
  /** `luck` is 1, 0 or -1. */
  luck: (luck: number): string =>
    `The dice were ${luck > 0 ? 'kind to you' : luck < 0 ? 'against you' : 'about fair'}.`,
  slip: ({ dice, made, best }: Slip) => `On ${digits(dice)}, ${doing(best)} was safer than ${doing(made)}.`,
  flawless: 'You chose well every time.',
  sign: 'Add your initials',
  signHow: 'Type or touch them. On a number pad, 4 6 8 2 move and 5 picks.',
  again: 'Play again',
  done: 'Finish',
});
