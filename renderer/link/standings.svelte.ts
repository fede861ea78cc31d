import type { LiveStandings } from '../../engine/tournament/provisional';
import type { StandingView } from '../../engine/tournament/view';
import { isFailure } from '../../protocol/failure';
import { Clock } from '../ui/clock.svelte';
import type { Link } from './link.svelte';

export interface Standings {
  readonly provisional: boolean;
  /** Without those who have withdrawn. */
  readonly ranked: readonly StandingView[];
  /** Null while everyone is level, when a place would say nothing. */
  readonly placeOf: (row: StandingView) => number | null;
}

/** The standings with the running games. No push follows each round paid, so it asks. Must be created in a component. */
export function watchStandings(link: () => Link, everyMs = 3000): Standings {
  const clock = new Clock(everyMs);
  const stage = $derived(link().known?.venue.event?.stage);
  let live = $state.raw<LiveStandings | null>(null);
  const ranked = $derived((live?.standings ?? []).filter(({ place }) => place !== null));
  // A failure leaves the last answer, since a lost connection is shown elsewhere.
  const ask = async (..._again: unknown[]): Promise<void> => {
    const answer = await link().call('standings', {});
    if (!isFailure(answer)) live = answer;
  };
  $effect(() => void ask(clock.now, stage));
  return {
    get provisional() {
      return live?.provisional ?? false;
    },
    get ranked() {
      return ranked;
    },
    placeOf: ({ place }) => (ranked.at(-1)?.place === 1 ? null : place),
  };
}
