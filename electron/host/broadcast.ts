import type { Push } from '../../protocol/messages';
import type { Venue } from '../../protocol/venue';

type Listener = (push: Push) => void;

/** Passes the host's news to the screens, and to whatever else follows it. */
export class Broadcast {
  readonly #listeners = new Set<Listener>();

  constructor(readonly venue: () => Venue) {}

  /** Returns the way to stop listening. */
  listen(listener: Listener): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Tells every listener, but for the one that the news came from. */
  push(push: Push, from?: Listener): void {
    for (const listener of this.#listeners) if (listener !== from) listener(push);
  }

  pushVenue(): void {
    this.push({ kind: 'venue', venue: this.venue() });
  }
}
