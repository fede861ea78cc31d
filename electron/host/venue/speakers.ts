import type { Role } from '../../../protocol/roles';
import type { ScreenName } from '../../../protocol/shows';

/** A screen that is able to make a sound. */
export interface SoundOffer {
  readonly table: number;
  readonly page: ScreenName;
  readonly role: Role['kind'];
}

/** Lower is better: this PC, then a table's phone, then a watcher. Within each, a board comes first. */
function rank({ page, role }: SoundOffer): number {
  return 2 * { operator: 0, guest: 0, scorer: 1, watcher: 2 }[role] + Number(page !== 'board');
}

type Tell = (speaking: boolean) => void;

/** Picks one screen of each table to play its sounds: the earliest of the best rank. */
export class SpeakerPicker {
  readonly #offers = new Map<Tell, SoundOffer>();
  /** What each screen was last told, so that hundreds of watchers aren't told again when one comes or goes. */
  readonly #told = new WeakMap<Tell, boolean>();

  offer(screen: Tell, offer: SoundOffer): void {
    const earlier = this.#offers.get(screen);
    this.#offers.set(screen, offer);
    this.#told.delete(screen);
    if (earlier && earlier.table !== offer.table) this.#pick(earlier.table);
    this.#pick(offer.table);
  }

  withdraw(screen: Tell): void {
    const offer = this.#offers.get(screen);
    this.#offers.delete(screen);
    if (!offer) return;
    screen(false);
    this.#pick(offer.table);
  }

  #pick(table: number): void {
    const screens = [...this.#offers].filter(([, offer]) => offer.table === table);
    screens.sort(([, a], [, b]) => rank(a) - rank(b));
    for (const [place, [tell]] of screens.entries()) {
      const speaking = place === 0;
      if (this.#told.get(tell) !== speaking) tell(speaking);
      this.#told.set(tell, speaking);
    }
  }
}
