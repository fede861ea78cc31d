import type { LiveStandings } from '../../engine/tournament/provisional';
import type { StandingView } from '../../engine/tournament/view';
import { isFailure } from '../../protocol/failure';
import { Clock } from '../ui/clock.svelte';
import type { Link } from './link.svelte';

/** Hundreds of guests may be asking, each for his own row. */
const EVERY_MS = { screen: 3000, guest: 5000 };

export interface Standings {
  readonly provisional: boolean;
  /** Without those who have withdrawn. */
  readonly ranked: readonly StandingView[];
  readonly placed: number;
  /** Null while everyone is level, when a place would say nothing. */
  readonly placeOf: (row: StandingView) => number | null;
}

/** The standings with the running games. No push follows each round paid, so it asks. Must be created in a component. */
export function watchStandings(link: () => Link, only?: () => readonly string[]): Standings {
  const clock = new Clock(only ? EVERY_MS.guest : EVERY_MS.screen);
  const stage = $derived(link().known?.venue.event?.stage);
  let live = $state.raw<LiveStandings | null>(null);
  const ranked = $derived((live?.standings ?? []).filter(({ place }) => place !== null));
  // A failure leaves the last answer, since a lost connection is shown elsewhere.
  const ask = async (..._again: unknown[]): Promise<void> => {
    const answer = await link().call('standings', { only: only?.() });
    if (!isFailure(answer)) live = answer;
  };
  $effect(() => void ask(clock.now, stage));
  return {
    get provisional() {
      return live?.provisional ?? false;
    },
    get placed() {
      return live?.placed ?? 0;
    },
    get ranked() {
      return ranked;
    },
    placeOf: ({ place }) => (live?.placed ? place : null),
  };
}
