import { sameDice } from '../engine/dice';
import { isAus } from '../engine/hand';
import { deckelsDue } from '../engine/payment';
import type { LastRoundView, PaymentView } from '../engine/round-view';
import type { Dice, PlayOffFormat, Seat, Stage } from '../engine/types';
import type { GameView } from '../engine/view';

/** The receiver's hand was the same as this rival's. */
export interface LostTie {
  readonly rival: string | null;
  readonly dice: Dice;
  readonly onThrows: boolean;
}

/** The loser of a play-off for the leg, or else its winner, with the throws that decided it. */
export type PlayOffResult = PlayOffFormat & {
  readonly name: string | null;
  readonly won: boolean;
  readonly throws: readonly [own: Dice, other: Dice] | null;
};

/** A payment with names in place of seats, ready for a sentence in any language. */
export interface NamedPayment extends Omit<PaymentView, 'receiver' | 'payer'> {
  readonly receiver: string | null;
  readonly payer: string | null;
  readonly stage: Stage;
  readonly deckels: number;
  /** More than `deckels` where the bank or the payer ran short. */
  readonly due: number;
  readonly lostTie: LostTie | null;
  readonly playOff: PlayOffResult | null;
}

interface Seated {
  readonly players: readonly { readonly name: string }[];
}

export function nameAt(view: Seated, seat: Seat | null): string | null {
  return seat === null ? null : (view.players[seat - 1]?.name ?? null);
}

type Table = Seated & Pick<GameView, 'stage' | 'switches'>;
type AnyPayment = PaymentView & Partial<Pick<LastRoundView, 'stage' | 'hands' | 'playOff'>>;

function lostTie(view: Table, { hands = [], rule, playOff }: AnyPayment): LostTie | null {
  const place = hands.length - (rule === 'julie-triple' ? 2 : 1);
  const [above, own] = [hands[place - 1], hands[place]];
  if (!above || !own || !sameDice(above.dice, own.dice) || above.built !== own.built || (playOff && isAus(own.dice)))
    return null;
  const onThrows = view.switches.ties === 'fewer-throws' && above.throws < own.throws;
  return { rival: nameAt(view, above.seat), dice: own.dice, onThrows };
}

function playOffResult(view: Table, { hands = [], playOff }: AnyPayment): PlayOffResult | null {
  const won = hands.some(({ dice }) => !isAus(dice));
  const [own, next] = won ? hands : [...hands].reverse();
  if (!playOff || !own) return null;
  const throws = own.playOff && next?.playOff ? ([own.playOff, next.playOff] as const) : null;
  return { ...playOff, name: nameAt(view, own.seat), won, throws };
}

export function namePayment(view: Table, payment: AnyPayment): NamedPayment {
  return {
    stage: view.stage,
    ...payment,
    receiver: nameAt(view, payment.receiver),
    payer: nameAt(view, payment.payer),
    deckels: payment.fromBank + payment.fromPayer,
    due: deckelsDue(view.switches, payment),
    lostTie: lostTie(view, payment),
    playOff: playOffResult(view, payment),
  };
}
