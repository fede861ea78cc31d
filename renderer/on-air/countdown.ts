import type { OnAir } from '../../protocol/on-air';

/** How long the screens say that the time has come. */
const REACHED_MS = 60_000;

/** Such as "4:05" or "1:04:05". Empty for the minute after it has run out, and then null. */
export function timeLeft(ms: number): string | null {
  if (ms <= 0) return ms > -REACHED_MS ? '' : null;
  const clock = new Date(Math.ceil(ms / 1000) * 1000).toISOString().slice(11, 19);
  return clock.replace(/^00:0?|^0/, '');
}

export function hasBanner({ announcement, countdown }: OnAir): boolean {
  return announcement !== '' || (countdown !== null && timeLeft(countdown.leftMs) !== null);
}
