import type { AskedOrder } from '../../electron/host/tournament/messages';
import { Errands } from '../link/errands.svelte';

/** Gives the organiser's orders, and keeps the word on the last of them. */
export class Orders extends Errands {
  /** Whether it was obeyed. */
  async give(order: AskedOrder, news?: string): Promise<boolean> {
    return (await this.call('order', { order }, news)) !== null;
  }

  /** For a button. The second half of a double click would land on whichever button comes next. */
  readonly on =
    (order: AskedOrder) =>
    ({ detail: clicks }: MouseEvent): void => {
      if (clicks < 2) void this.give(order);
    };
}
