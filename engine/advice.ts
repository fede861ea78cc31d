import { sameDice } from './dice';
import { AUS, beats, classOf, isAus, isJulie, JULIE, ladder } from './hand';
import { MAX_THROWS } from './limits';
import { range, startingAt } from './list';
import { facesOpenHand, leastFrom, safety, type IsSafe, type Position } from './safety';
import { diceShowing, finalHand } from './turn';
import type { Dice, Seat, Turn } from './types';
import type { GameView } from './view';

/** The hands that keep the player at the cup safe, whatever is still to be thrown or lifted. */
export interface Advice {
  /** The dice before him, if he may stand on them and they are safe. */
  readonly showing: Dice | null;
  /** This hand and every better one, but for the triples where `butTriple` is set. */
  readonly from: Dice | null;
  readonly anyHand: boolean;
  readonly butTriple: boolean;
  readonly orJulie: boolean;
  /** A lesser hand that wins its tie in so few throws. */
  readonly sooner: { readonly dice: Dice; readonly throws: number } | null;
  /** Set where the above holds only if this starter leaves his sixes. If he turns them, it takes `from` or better. */
  readonly lateTurn: { readonly seat: Seat; readonly from: Dice | null } | null;
  /** Whether an Aus would only get him into a play-off. */
  readonly playOff: boolean;
  /** Whether any other hand is still unknown, so that a lesser one may yet get away with it. */
  readonly open: boolean;
  readonly covered: number;
}

/** Null outside a round and its opening. A view has no keys, so seats stand in for them. */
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

type SafeHands = Pick<Advice, 'from' | 'anyHand' | 'butTriple' | 'orJulie' | 'sooner'>;

function safeHands({ switches: { specials }, own, most }: Position, isSafe: IsSafe): SafeHands {
  const hands = ladder(specials);
  const isTriple = (dice: Dice): boolean => classOf(dice, specials) === 'triple';
  const isLower = (dice: Dice | null, than: Dice | null): dice is Dice =>
    dice !== null && (than === null || beats(than, dice, specials));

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
  return { from, anyHand: all === hands.at(-1), butTriple, orJulie, sooner: sooner.at(-1) ?? null };
}

/** Null until another hand lies open. */
export function adviceAtCup(view: GameView): Advice | null {
  const position = positionIn(view);
  if (!position || !facesOpenHand(position)) return null;
  const { switches, turns, own, most } = position;
  const [isSure, isSafe] = [safety(position), safety(withoutLateTurn(position))];
  const hands = safeHands(position, isSafe);

  const before = view.legal.stand ? diceShowing(own) : null;
  const showing = before && isSafe(before, own.throws) ? before : null;
  const turner = lateTurner(position);
  const turningMatters = (): boolean =>
    showing
      ? !isSure(showing, own.throws)
      : range(1, most).some((throws) =>
          ladder(switches.specials).some((dice) => isSafe(dice, throws) && !isSure(dice, throws)),
        );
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
