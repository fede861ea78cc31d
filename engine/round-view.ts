import type { PlayOffFormat, Seat } from './command';
import { currentTurn, termsFor, tiedPlayers, turnsOf } from './cup';
import type { Dice } from './dice';
import type { Game, Payment, Shown, Stage, Verdict } from './game';
import { nextAbove } from './hand';
import { judge, paymentFor } from './payment';
import { findSeat, seatOf } from './players';
import { rank } from './ranking';
import { handToBeat, hasThrowLeft, type Turn } from './turn';

/** A payment, made or threatened. A seat is null where that player is unknown, or has left. */
export interface PaymentView extends Payment, Pick<Verdict, 'rule' | 'best'> {
  readonly receiver: Seat | null;
  readonly payer: Seat | null;
}

export interface LastRoundView extends PaymentView {
  readonly number: number;
  readonly stage: Stage;
  /** Best first. Empty for a round entered as a result. */
  readonly hands: readonly (Omit<Shown, 'key'> & { readonly seat: Seat | null })[];
}

/** The round so far, by the hands that lie open. */
export interface StandingsView {
  readonly best: Seat | null;
  readonly lowest: Seat | null;
  /** What would be paid if the round ended now. */
  readonly stakes: PaymentView | null;
  /** The least hand that keeps the player at the cup off the bottom. */
  readonly needs: Dice | null;
  /** The hand he must beat before he may stop. */
  readonly mustBeat: Dice | null;
}

export interface PlayOffView {
  readonly format: PlayOffFormat | null;
  /** Those who are throwing now, in order, with what they have thrown. */
  readonly tied: readonly { readonly seat: Seat; readonly dice: Dice | null }[];
}

function paymentView(game: Game, { receiver, payer, ...rest }: Verdict & Payment): PaymentView {
  return { ...rest, receiver: findSeat(game, receiver), payer: findSeat(game, payer) };
}

export function lastRoundView(game: Game): LastRoundView | null {
  if (!game.lastRound) return null;
  const { stage, hands, ...payment } = game.lastRound;
  return {
    ...paymentView(game, payment),
    number: game.roundsPlayed,
    stage,
    hands: hands.map(({ key, ...hand }) => ({ seat: findSeat(game, key), ...hand })),
  };
}

/** Only in the opening are his throws counted, so only there is it known whether a tie would go his way. */
function handNeeded(game: Game, turn: Turn, lowest: Dice): Dice | null {
  const level: Turn = { ...turn, state: 'done', kept: [], thrown: lowest };
  const turns = turnsOf(game).map((each) => (each === turn ? level : each));
  const winsTie = game.now.phase === 'opening' && rank(turns, game.switches).at(-1)?.key !== turn.key;
  return winsTie ? lowest : nextAbove(lowest, game.switches.specials);
}

export function standingsView(game: Game): StandingsView {
  const hands = rank(turnsOf(game), game.switches);
  const verdict = hands.length > 1 ? judge(hands, game.switches) : null;
  const turn = currentTurn(game);
  const terms = turn && termsFor(game, turn);
  const lowestOther = hands.filter((hand) => hand.key !== turn?.key).at(-1);
  return {
    best: findSeat(game, hands[0]?.key ?? null),
    lowest: verdict && findSeat(game, hands.at(-1)?.key ?? null),
    stakes: verdict && paymentView(game, { ...verdict, ...paymentFor(game, verdict) }),
    needs: turn && lowestOther ? handNeeded(game, turn, lowestOther.dice) : null,
    mustBeat: terms && hasThrowLeft(turn, terms) ? handToBeat(terms) : null,
  };
}

export function playOffView(game: Game): PlayOffView | null {
  if (game.now.phase !== 'play-off') return null;
  const { playOff } = game.now;
  return {
    format: playOff.format,
    tied: tiedPlayers(playOff).map((key, at) => ({ seat: seatOf(game, key), dice: playOff.thrown[at] ?? null })),
  };
}
