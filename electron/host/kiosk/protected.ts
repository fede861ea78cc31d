import { isStart, type Command } from '../../../engine/command';
import { loserOf } from '../../../engine/leg';
import { isOver } from '../../../engine/outcome';
import type { Advanced, Timeline } from '../../../engine/timeline';

/** Whether a command abandons a game or changes a finished one. `justEnded` excuses an undo of the ending. */
export function needsPin(
  { latest }: Timeline,
  command: Command,
  { timeline, entry }: Advanced,
  justEnded: boolean,
): boolean {
  const next = timeline.latest;
  if (!latest || !next) return false;
  const wasOver = isOver(latest.game);
  if (isStart(command)) return !wasOver;
  if (next.startedAt !== latest.startedAt) return false;
  if (!wasOver) return command.type === 'leave' && isOver(next.game) && loserOf(next.game) === null;
  return entry.undoesTo !== undefined || (!isOver(next.game) && !justEnded);
}
