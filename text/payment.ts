import type { Seat } from '../engine/command';
import type { Stage } from '../engine/game';
import { deckelsDue } from '../engine/payment';
import type { PaymentView } from '../engine/round-view';
import type { GameView } from '../engine/view';

/** A payment with names in place of seats, ready for a sentence in any language. */
export interface NamedPayment extends Omit<PaymentView, 'receiver' | 'payer'> {
  readonly receiver: string | null;
  readonly payer: string | null;
  readonly stage: Stage;
  readonly deckels: number;
  /** More than `deckels` where the bank or the payer ran short. */
  readonly due: number;
}

interface Seated {
  readonly players: readonly { readonly name: string }[];
}

export function nameAt(view: Seated, seat: Seat | null): string | null {
  return seat === null ? null : (view.players[seat - 1]?.name ?? null);
}

export function namePayment(
  view: Seated & Pick<GameView, 'stage' | 'switches'>,
  payment: PaymentView & { readonly stage?: Stage },
): NamedPayment {
  return {
    stage: view.stage,
    ...payment,
    receiver: nameAt(view, payment.receiver),
    payer: nameAt(view, payment.payer),
    deckels: payment.fromBank + payment.fromPayer,
    due: deckelsDue(view.switches, payment),
  };
}
