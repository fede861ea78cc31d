import { needsConsent, type Consequence } from '../../../engine/tournament/consequences';
import type { AskedOrder } from '../../../protocol/tournament';
import { FormCalls } from '../../link/form-calls.svelte';

export interface ConsentRequest {
  readonly consequences: readonly Consequence[];
  readonly answer: (agreed: boolean) => void;
}

/** Gives the organiser's orders, and keeps the word on the last of them. */
export class Orders extends FormCalls {
  /** An order that waits for the organiser to agree to what it would do. */
  question = $state.raw<ConsentRequest | null>(null);

  /** Whether it was obeyed. What it did is said afterwards. */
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

  /** For a button. */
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
