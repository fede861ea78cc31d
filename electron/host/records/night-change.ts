import type { Broadcast } from '../broadcast';
import { nightOf, spanOf } from '../night';
import type { Pairing } from '../sharing/pairing';
import type { ClockCheck } from '../tables/clock';

/** Check at least this often, since a timer pauses while the PC sleeps and misses changes to the clock. */
const LOOK_MS = 60_000;

interface Needs {
  readonly clock: ClockCheck;
  readonly broadcast: Broadcast;
  readonly pairing: Pairing;
}

/** When a new night begins, drops the last one's phones and has the records refetched. Returns a function that stops it. */
export function watchNightChange({ clock, broadcast, pairing }: Needs): () => void {
  let night = nightOf(Date.now());
  let timer: NodeJS.Timeout;
  const look = (): void => {
    const [before, now] = [night, Date.now()];
    night = nightOf(now);
    const [, dawn] = spanOf({ from: night, to: night });
    timer = setTimeout(look, Math.min(dawn - now, LOOK_MS)).unref();
    clock.check();
    pairing.dropExpired();
    if (night !== before) broadcast.push({ kind: 'records' });
  };
  look();
  return () => clearTimeout(timer);
}
