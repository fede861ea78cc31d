import type { Broadcast } from '../broadcast';
import { nightOf, spanOf } from '../night';
import type { ClockCheck } from '../tables/clock';

/** A timer stands still while the PC sleeps, and misses the clock being set, so none runs for longer than this. */
const LOOK_MS = 60_000;

/** Has the screens ask again when the night turns over, which no command tells them. Returns the way to stop. */
export function watchNightChange({ clock, broadcast }: { clock: ClockCheck; broadcast: Broadcast }): () => void {
  let night = nightOf(Date.now());
  let timer: NodeJS.Timeout;
  const look = (): void => {
    const [before, now] = [night, Date.now()];
    night = nightOf(now);
    const [, dawn] = spanOf({ from: night, to: night });
    timer = setTimeout(look, Math.min(dawn - now, LOOK_MS)).unref();
    clock.check();
    if (night !== before) broadcast.push({ kind: 'records' });
  };
  look();
  return () => clearTimeout(timer);
}
