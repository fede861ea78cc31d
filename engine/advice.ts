import { sameDice } from './dice';
import { AUS, beats, classOf, isAus, isJulie, JULIE, ladder } from './hand';
import { MAX_THROWS } from './limits';
import { range, startingAt } from './list';
import { facesOpenHand, leastFrom, safety, type IsSafe, type Position } from './safety';
import { finalHand, handShowing } from './turn';
import type { Dice, Seat, Turn } from './types';
import type { GameView } from './view';

/** The hands that keep the player at the cup safe, whatever is still to be thrown or lifted. */
export interface Advice {
  /** The player's current dice, if they are safe and he may stand on them. */
  readonly showing: Dice | null;
  /** The lowest safe hand. Every better hand is safe too, except triples if `butTriple` is set. */
  readonly from: Dice | null;
  /** Whether `from` is safe only if it falls in one throw. */
  readonly atOnce: boolean;
  readonly anyHand: boolean;
  readonly butTriple: boolean;
  readonly orJulie: boolean;
  /** A lower hand that is safe within `throws` throws, because it then wins the tie. */
  readonly sooner: { readonly dice: Dice; readonly throws: number } | null;
  /** Set if the advice holds only while this starter doesn't turn his sixes. If he does, `from` or better is needed. */
  readonly lateTurn: { readonly seat: Seat; readonly from: Dice | null } | null;
  /** Whether an Aus would only get him into a play-off. */
  readonly playOff: boolean;
  /** Whether another player's hand is still unknown, so a lower hand might turn out safe. */
  readonly open: boolean;
  readonly covered: number;
}

/** Null outside a round and its opening. Seats are used as keys, because a view has no keys. */
export function positionIn({ phase, players, starter, switches, toPlay, limit }: GameView): Position | null {
  const bySeat = players.map(({ turn }, at) => turn && { ...turn, key: at + 1 });
  const turns = startingAt(bySeat, (starter ?? 1) - 1).filter((turn) => turn !== null);
  const own = turns.find((turn) => turn.key === toPlay);
  if (!own || (phase !== 'round' && phase !== 'opening')) return null;
  return { switches, turns, own, most: phase === 'opening' ? own.throws : (limit ?? MAX_THROWS) };
}

/** The other player who may yet turn his sixes. */
function lateTurner({ turns, own }: Position): Turn | undefined {
  return turns.find((turn) => turn !== own && turn.state === 'stood');
}

export function withoutLateTurn(position: Position): Position {
  const turner = lateTurner(position);
  return { ...position, turns: position.turns.map((turn) => (turn === turner ? { ...turn, state: 'done' } : turn)) };
}

type SafeHands = Pick<Advice, 'from' | 'atOnce' | 'anyHand' | 'butTriple' | 'orJulie' | 'sooner'>;

function safeHands({ switches, own, most }: Position, isSafe: IsSafe): SafeHands {
  const { specials } = switches;
  const hands = ladder(switches);
  const isTriple = (dice: Dice): boolean => classOf(dice, specials) === 'triple';
  const isLower = (dice: Dice | null, than: Dice | null): dice is Dice =>
    dice !== null && (than === null || beats({ dice: than }, { dice }, switches));

  const all = leastFrom(hands, (dice) => isSafe(dice, most));
  const triplesAside = leastFrom(
    hands.filter((dice) => !isTriple(dice)),
    (dice) => isSafe(dice, most),
  );
  const butTriple = isLower(triplesAside, all);
  const from = butTriple ? triplesAside : all;

  const sooner = range(Math.min(own.throws + 1, most), most - 1).flatMap((throws) => {
    const dice = hands.find((each) => isLower(each, from));
    return dice && isSafe(dice, throws) && !isSafe(dice, most) ? [{ dice, throws }] : [];
  });
  const orJulie = isJulie(JULIE, specials) && isLower(JULIE, from) && isSafe(JULIE, most);
  const atOnce = from !== null && most > 1 && !isSafe(from, most, true);
  return { from, atOnce, anyHand: all === hands.at(-1), butTriple, orJulie, sooner: sooner.at(-1) ?? null };
}

/** Null until another hand lies open. */
export function adviceAtCup(view: GameView): Advice | null {
  const position = positionIn(view);
  if (!position || !facesOpenHand(position)) return null;
  const { switches, turns, own, most } = position;
  const [isSure, isSafe] = [safety(position), safety(withoutLateTurn(position))];
  const hands = safeHands(position, isSafe);

  const before = view.legal.stand ? handShowing(own, switches) : null;
  const showing = before && isSafe(before.dice, own.throws, before.built) ? before.dice : null;
  const turner = lateTurner(position);
  const turningMatters = (): boolean =>
    showing
      ? !isSure(showing, own.throws, before?.built)
      : range(1, most).some((throws) => ladder(switches).some((dice) => isSafe(dice, throws) && !isSure(dice, throws)));
  const { needs } = view.standings;
  const higher = needs && hands.from && !sameDice(needs, hands.from) ? needs : null;

  const others = turns.filter((turn) => turn !== own);
  return {
    ...hands,
    showing,
    lateTurn: turner && turningMatters() ? { seat: turner.key, from: higher } : null,
    playOff: switches.playOff && others.every((turn) => isAus(finalHand(turn) ?? AUS)),
    open: others.some((turn) => !finalHand(turn)),
    covered: others.filter((turn) => turn.state === 'covered').length,
  };
}
