import { needsConsent, type Consequence } from '../../../engine/tournament/consequences';
import type { AskedOrder } from '../../../protocol/tournament';
import { FormCalls } from '../../link/form-calls.svelte';

export interface ConsentRequest {
  readonly consequences: readonly Consequence[];
  readonly answer: (agreed: boolean) => void;
}

/** Sends the organiser's orders, and holds the last one's result message. */
export class Orders extends FormCalls {
  /** Set while an order is waiting for the organiser to confirm its consequences. */
  question = $state.raw<ConsentRequest | null>(null);

  /** Returns whether the order succeeded, and shows its consequences. */
  async give(order: AskedOrder, news?: string): Promise<boolean> {
    this.question?.answer(false);
    const done = await this.call('order', { order });
    if (!done) return false;
    const { text } = this.link;
    const told = done.consequences.map((each) => text.consequences.done(each, text.list));
    this.say([news, ...told].filter(Boolean).join(' ') || undefined);
    return true;
  }

  /** Like `give`, but it asks first if the order would do anything unexpected. */
  async propose(order: AskedOrder): Promise<boolean> {
    this.question?.answer(false);
    const effect = await this.call('effect', { order });
    if (!effect) return false;
    const agreed = !effect.consequences.some(needsConsent) || (await this.#ask(effect.consequences));
    return agreed && (await this.give(order));
  }

  readonly on = (order: AskedOrder) => (): void => void this.propose(order);

  #ask(consequences: readonly Consequence[]): Promise<boolean> {
    return new Promise((resolve) => {
      const answer = (agreed: boolean): void => {
        this.question = null;
        resolve(agreed);
      };
      this.question = { consequences, answer };
    });
  }
}
