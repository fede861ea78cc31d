/** A screen that is able to make a sound. */
export interface Offer {
  readonly table: number;
  readonly page: 'board' | 'console';
}

type Tell = (speaking: boolean) => void;

/** Picks one screen of each table to play its sounds: a board before a console, and the earlier before the later. */
export class Speakers {
  readonly #offers = new Map<Tell, Offer>();

  offer(screen: Tell, offer: Offer): void {
    this.#offers.set(screen, offer);
    this.#pick(offer.table);
  }

  withdraw(screen: Tell): void {
    const offer = this.#offers.get(screen);
    this.#offers.delete(screen);
    if (offer) this.#pick(offer.table);
  }

  #pick(table: number): void {
    const screens = [...this.#offers].filter(([, offer]) => offer.table === table);
    const chosen = screens.find(([, { page }]) => page === 'board') ?? screens[0];
    for (const screen of screens) screen[0](screen === chosen);
  }
}
