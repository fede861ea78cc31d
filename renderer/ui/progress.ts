import type { Glance } from '../../engine/glance';
import type { HeatSummary } from '../../protocol/tournament';

/** How far a table has got through its games of a round, from 0 to 1. */
export function progressOf({ played, due, done }: HeatSummary, glance: Glance | null | undefined): number {
  return done ? 1 : (played + (glance && glance.phase !== 'over' ? glance.progress : 0)) / due;
}
