import type { GameEvent } from '../../engine/event';
import type { Link } from '../link/link.svelte';
import { DURATIONS, momentsOf, type Moment } from './moment';

/** Plays a command's moments one after another, until the next command cuts them short. */
export class Moments {
  current = $state.raw<Moment | null>(null);
  /** The last command's events, for the small movements in a player's row. */
  events = $state.raw<readonly GameEvent[]>([]);
  #timer?: ReturnType<typeof setTimeout>;

  constructor(link: Link) {
    link.listen((change) => {
      this.events = change.events;
      this.#play(momentsOf(change));
    });
  }

  stop(): void {
    this.events = [];
    this.#play([]);
  }

  #play([first, ...rest]: readonly Moment[]): void {
    clearTimeout(this.#timer);
    this.current = first ?? null;
    if (first)
      this.#timer = setTimeout(() => {
        this.#play(rest);
      }, DURATIONS[first.kind]);
  }
}
