import { currentTurn, termsFor, tiedPlayers, turnsOf } from './cup';
import { judge, paymentFor } from './payment';
import { findSeat, seatOf } from './players';
import { rank } from './ranking';
import { handNeeded, playOffDecides } from './safety';
import { handToBeat, hasThrowLeft, type Terms } from './turn';
import type { Dice, Game, Payment, PlayOffFormat, Seat, Shown, Stage, Turn, Verdict } from './types';

/** An actual or projected payment. A seat is null if that player is unknown or has left. */
export interface PaymentView extends Payment, Pick<Verdict, 'rule' | 'best' | 'built' | 'due'> {
  readonly receiver: Seat | null;
  readonly payer: Seat | null;
}

export interface LastRoundView extends PaymentView {
  readonly number: number;
  readonly stage: Stage;
  /** Best first. Empty for a round entered as a result. */
  readonly hands: readonly (Omit<Shown, 'key'> & { readonly seat: Seat | null })[];
  readonly playOff?: PlayOffFormat;
}

/** The round so far, by the hands that lie open. */
export interface StandingsView {
  readonly best: Seat | null;
  readonly lowest: Seat | null;
  /** What would be paid if the round ended now. Null where that would take a play-off. */
  readonly stakes: PaymentView | null;
  /** The lowest hand that, like every better one, is sure to keep the player at the cup safe. */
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

/** Whether the player can stop with a throw left, now or after his next throw. */
function mayStopEarly(turn: Turn, terms: Terms): boolean {
  return hasThrowLeft(turn.state === 'showing' ? turn : { ...turn, throws: turn.throws + 1 }, terms);
}

export function standingsView(game: Game): StandingsView {
  const { switches } = game;
  const turns = turnsOf(game);
  const hands = rank(turns, switches);
  const verdict = hands.length > 1 && !playOffDecides(hands, switches) ? judge(hands, switches) : null;
  const own = currentTurn(game);
  const terms = own && termsFor(game, own);
  return {
    best: playOffDecides(hands.slice(0, 2), switches) ? null : findSeat(game, hands[0]?.key ?? null),
    lowest: verdict && findSeat(game, hands.at(-1)?.key ?? null),
    stakes: verdict && paymentView(game, { ...verdict, ...paymentFor(game, verdict) }),
    needs: terms ? handNeeded({ switches, turns, own, most: terms.opening ? own.throws : terms.limit }) : null,
    mustBeat: terms && mayStopEarly(own, terms) ? (handToBeat(terms)?.dice ?? null) : null,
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
