import { count, sameDice } from './dice';
import { classOf, handOf, isAus, isJulie, ladder, specialsFor } from './hand';
import { itemAt } from './list';
import { judge } from './payment';
import { rankHands } from './ranking';
import { finalHand, handShowing, onesByTurning } from './turn';
import type { Dice, Faces, Shown, Switches, Turn } from './types';

/** A round as the player at the cup faces it. */
export interface Position {
  readonly switches: Switches;
  /** In throwing order, including `own`. */
  readonly turns: readonly Turn[];
  readonly own: Turn;
  /** The maximum number of throws in this turn. */
  readonly most: number;
}

/** Whether finishing on these dice, in so many throws, is sure to cost him neither deckels nor the leg. */
export type IsSafe = (dice: Dice, throws: number, built?: boolean) => boolean;

/** Whether only a play-off can say which of these hands, best first, takes the leg. */
export function playOffDecides(hands: readonly Shown[], { playOff }: Switches): boolean {
  return playOff && hands.length > 1 && isAus(itemAt(hands, -1).dice);
}

function holds(dice: Dice, faces: Faces): boolean {
  return faces.every((face) => count(dice, face) >= count(faces, face));
}

/** The hands that another player's turn could still end on, best first. A covered cup could hide any hand. */
function endings(turn: Turn, hands: readonly Dice[]): readonly Dice[] {
  const open = finalHand(turn);
  if (!open) return hands;
  if (turn.state === 'done') return [open];
  const turned = [...turn.kept, ...onesByTurning(turn.thrown)];
  return hands.filter((dice) => holds(dice, open) || holds(dice, turned));
}

/**
 * The opponents' hands in the worst cases. The player can lose in two ways: by being lowest when all throw their
 * best, or by being just above a Julie when the best hand is at most a triple.
 */
function worstCases({ switches, turns, own, most }: Position, hands: readonly Dice[]): Shown[][] {
  const { specials, julieTriple, mustBeat, cover } = switches;
  const others = turns.filter((turn) => turn !== own);
  const ending = (wanted: (dice: Dice) => boolean): Shown[] =>
    others.map((turn) => {
      const possible = endings(turn, hands);
      const dice = possible.find(wanted) ?? itemAt(possible, 0);
      const soonest = mustBeat && !cover && !isAus(dice) ? most : 1;
      // Whatever is still unknown is taken to fall at once.
      const open = finalHand(turn) && handShowing(turn, switches);
      const hand = open && sameDice(open.dice, dice) ? open : { dice };
      return { key: turn.key, ...hand, throws: turn.state === 'fresh' ? soonest : turn.throws };
    });

  const atBest = ending(() => true);
  const upset = julieTriple > 0 && atBest.some((hand) => isJulie(hand.dice, specialsFor(hand, switches)));
  return upset ? [atBest, ending((dice) => !['aus', 'special', 'max'].includes(classOf(dice, specials)))] : [atBest];
}

export function safety(position: Position, hands = ladder(position.switches)): IsSafe {
  const { switches, turns, own } = position;
  const place = turns.indexOf(own);
  const cases = worstCases(position, hands).map((others) => {
    // A verdict depends only on the best hand and the lowest two, so the rest are dropped for speed.
    const telling = rankHands(others, switches).filter((_, at) => at === 0 || at >= others.length - 2);
    const among = (some: Shown[]): Shown[] => some.filter((hand) => telling.includes(hand));
    return { before: among(others.slice(0, place)), after: among(others.slice(place)) };
  });
  return (dice, throws, built) =>
    cases.every(({ before, after }) => {
      const ranked = rankHands(
        [...before, { key: own.key, ...handOf(dice, built, switches), throws }, ...after],
        switches,
      );
      return !playOffDecides(ranked, switches) && judge(ranked, switches).receiver !== own.key;
    });
}

/** The lowest hand that passes along with every better one. `hands` must be best first. */
export function leastFrom(hands: readonly Dice[], passes: (dice: Dice) => boolean): Dice | null {
  const failing = hands.findIndex((dice) => !passes(dice));
  return failing < 0 ? itemAt(hands, -1) : (hands[failing - 1] ?? null);
}

export function facesOpenHand({ turns, own }: Position): boolean {
  return turns.some((turn) => turn !== own && finalHand(turn));
}

/** The lowest hand that, like every better one, is safe at any throw count. Null until another hand lies open. */
export function handNeeded(position: Position): Dice | null {
  if (!facesOpenHand(position)) return null;
  const hands = ladder(position.switches);
  const isSafe = safety(position, hands);
  return leastFrom(hands, (dice) => isSafe(dice, position.most));
}
