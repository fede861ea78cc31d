import type { Host } from '../host';
import { nightOf, spanOf } from '../night';

/** A timer stands still while the PC sleeps, and misses the clock being set, so none runs for longer than this. */
const LOOK_MS = 60_000;

/** Has the screens ask again when the night turns over, which no command tells them. Returns the way to stop. */
export function watchNightChange(host: Pick<Host, 'push' | 'checkClock'>): () => void {
  let night = nightOf(Date.now());
  let timer: NodeJS.Timeout;
  const look = (): void => {
    const [before, now] = [night, Date.now()];
    night = nightOf(now);
    const [, dawn] = spanOf({ from: night, to: night });
    timer = setTimeout(look, Math.min(dawn - now, LOOK_MS)).unref();
    host.checkClock();
    if (night !== before) host.push({ kind: 'records' });
  };
  look();
  return () => clearTimeout(timer);
}
