import { isOver } from '../../engine/outcome';
import type { Failure } from './failure';
import { nightOf } from './history/night';
import type { Role } from './roles';
import type { Step } from './table';

/** A clock that shows an earlier time has not been set, and shows the same night after every boot. */
const CLOCK_SET_FROM = Date.UTC(2020, 0);

/** The `rev` of the oldest part of a finished game that a step rewrites, or null if it only adds to what follows. */
function rewritten({ before: { latest }, command, advanced: { entry }, times }: Step): number | null {
  if (!latest || !isOver(latest.game) || entry.startedAt !== latest.startedAt) return null;
  if (entry.command.type === 'correct') return times?.endedAt ?? latest.startedAt;
  return command.type === 'undo' || command.type === 'redo' ? entry.rev : null;
}

/**
 * Keeps the games finished before tonight, or before its pairing, from a device on the network. At the PC only a caller
 * that is `cautious` is stopped, so that it can ask first.
 */
export function earlierGameRefusal(step: Step, role: Role | undefined, cautious = false): Failure | null {
  const rev = rewritten(step);
  if (rev === null || !step.times) return null;
  const now = Date.now();
  const night = nightOf(step.times.at(rev));
  const tonight = night === nightOf(now) && (now >= CLOCK_SET_FROM || rev > step.openedAt);
  if (role?.kind === 'scorer') return tonight && rev > role.pairedAt ? null : { code: 'forbidden', why: 'closed-game' };
  return cautious && !tonight ? { code: 'earlier-night', night } : null;
}
