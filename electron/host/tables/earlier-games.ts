import { isOver } from '../../../engine/outcome';
import type { ClockCheck } from './clock';
import type { Failure } from '../../../protocol/failure';
import { nightOf } from '../night';
import type { Role } from '../../../protocol/roles';
import type { Step } from './table';

/** The earliest `rev` of a finished game that a step rewrites, or null if it rewrites none. */
function rewritten({ before: { latest }, command, advanced: { entry }, times }: Step): number | null {
  if (!latest || latest.game.practice || !isOver(latest.game) || entry.startedAt !== latest.startedAt) return null;
  if (entry.command.type === 'correct') return times?.endedAt ?? latest.startedAt;
  return command.type === 'undo' || command.type === 'redo' ? entry.rev : null;
}

/**
 * Stops a paired device from changing a game finished before tonight, or before it was paired.
 * At the PC only a `cautious` caller is stopped, so that it can ask the user first.
 */
export function earlierGameRefusal(
  step: Step,
  role: Role | undefined,
  clock: ClockCheck,
  cautious = false,
): Failure | null {
  const rev = rewritten(step);
  if (rev === null || !step.times) return null;
  const night = nightOf(step.times.at(rev));
  const tonight = night === nightOf(Date.now()) && (clock.tonight === null || rev > step.openedAt);
  if (role?.kind === 'scorer') return tonight && rev > role.pairedAt ? null : { code: 'forbidden', why: 'closed-game' };
  return cautious && !tonight ? { code: 'earlier-night', night } : null;
}
