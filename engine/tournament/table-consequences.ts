import { isOver } from '../outcome';
import { seatsAreOpen } from '../seating';
import type { Timeline } from '../timeline';
import { latestIn, liveHeats, nextStep } from './at-table';
import type { AboutTable, Consequence } from './consequences';
import { isUnderWay } from './game-tallies';
import type { HeatStanding } from './heat';
import { isIn } from '../players';
import { tablesOf } from './seating';
import { startedRounds, type GameAt, type Tournament } from './tournament';

type TimelineAt = (table: number) => Timeline;

/** The running games that count for a tournament. */
export function runningGames(tournament: Tournament, timelineAt: TimelineAt): GameAt[] {
  return liveHeats(tournament).flatMap(({ heat, done }, at) => {
    const latest = latestIn(heat, timelineAt(at + 1));
    return latest && !done && !isOver(latest.game) ? [{ table: at + 1, startedAt: latest.startedAt }] : [];
  });
}

/** Whether a withdrawn player has returned to this heat. */
function hasReturner(was: HeatStanding | undefined, { tiers }: HeatStanding): boolean {
  const wasHere = was?.tiers.flat().map(({ id }) => id) ?? [];
  return tiers.flat().some(({ id }) => was?.heat.players.includes(id) && !wasHere.includes(id));
}

/** What happens to the game on each table when the tournament goes from `before` to `after`. */
export function tableConsequences(before: Tournament, after: Tournament, timelineAt: TimelineAt): Consequence[] {
  const [was, is] = [liveHeats(before), liveHeats(after)];
  const rounds = startedRounds(after).length - startedRounds(before).length;
  const counted = runningGames(before, timelineAt).map(({ table }) => table);

  const at = (table: number): AboutTable[] => {
    const [timeline, standing] = [timelineAt(table), is[table - 1]];
    const game = timeline.latest?.game;
    if (!game || after.closed) return [];
    const playing = !isOver(game) && isUnderWay(game);
    // Games left over from the previous round have already been counted or discarded.
    if (rounds > 0)
      return playing && standing && !was[table - 1] && before.discarded.every((each) => each.table !== table)
        ? ['game-abandoned']
        : [];
    if (standing?.heat.slip && hasReturner(was[table - 1], standing)) return ['loss-stays'];
    if (rounds < 0 || standing?.heat.slip)
      return counted.includes(table) && (playing || rounds < 0) ? ['game-uncounted'] : [];
    const step = standing && nextStep(after, standing, timeline, (id) => id);
    if (step?.type === 'undo' || step?.type === 'correct') return ['game-restored'];
    if (standing && hasReturner(was[table - 1], standing))
      return playing || standing.heat.games.length > 0 ? ['loss-stays'] : [];
    const leaver = step?.type === 'leave' && playing ? game.players[step.seat - 1] : undefined;
    if (!leaver) return [];
    return isIn(game, leaver) && !seatsAreOpen(game) ? ['hands-dropped', 'game-forfeited'] : ['game-forfeited'];
  };
  const tables = rounds > 0 ? tablesOf(after) : was;
  return tables.flatMap((_, index) => at(index + 1).map((kind) => ({ kind, table: index + 1 })));
}
