import type { GameEvent } from '../../../engine/types';
import type { Link } from '../../link/link.svelte';
import type { Sound } from '../sound/sound';
import { DURATIONS, momentsOf, type Moment } from './moment';

/** Plays a command's moments one after another, until the next command cuts them short. */
export class Moments {
  current = $state.raw<Moment | null>(null);
  /** The last command's events, used to animate the dice in each seat. */
  events = $state.raw<readonly GameEvent[]>([]);
  /** Stops following the table. */
  readonly close: () => void;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly link: Link,
    private readonly sound: Pick<Sound, 'play' | 'stop' | 'signal'> | null,
  ) {
    this.close = link.listen((change) => {
      this.stop();
      if (change.events.length > 0) this.events = change.events;
      if (link.speaking && change.events.some(({ type }) => type === 'drawn')) sound?.signal('tumble');
      this.#play(momentsOf(change, link.text));
    });
  }

  stop(): void {
    if (this.events.length > 0) this.events = [];
    this.sound?.stop();
    this.#play([]);
  }

  #play([first, ...rest]: readonly Moment[]): void {
    clearTimeout(this.#timer);
    this.current = first ?? null;
    if (!first) return;
    if (this.link.speaking) void this.sound?.play(first.kind);
    this.#timer = setTimeout(() => this.#play(rest), DURATIONS[first.kind]);
  }
}
