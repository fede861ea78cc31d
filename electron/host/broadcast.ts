import type { Push } from '../../protocol/messages';
import type { Venue } from '../../protocol/venue';

type Listener = (push: Push) => void;

/** Sends the host's pushes to the screens and other listeners. */
export class Broadcast {
  readonly #listeners = new Set<Listener>();

  constructor(readonly venue: () => Venue) {}

  /** Returns a function that stops listening. */
  listen(listener: Listener): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Tells every listener except `from`. */
  push(push: Push, from?: Listener): void {
    for (const listener of this.#listeners) if (listener !== from) listener(push);
  }

  pushVenue(): void {
    this.push({ kind: 'venue', venue: this.venue() });
  }
}
