import { isAside, isMove, isStart, traitsOf } from '../command';
import { isOver, outcomeOf } from '../outcome';
import type { Advanced, Timeline } from '../timeline';
import type { Command, Entry } from '../types';
import { latestIn } from './at-table';
import type { HeatStanding } from './heat';
import { refuseOrder, type TournamentRefusal } from './order';
import { goneBy, type Heat, type Id, type Tournament } from './tournament';

/** This table's heats that a later draw, or the prizes, were worked out from. */
function usedHeats({ rounds }: Tournament, table: number): Heat[] {
  const used = rounds.filter(({ state }, at) => state === 'sealed' || at < rounds.length - 1);
  return used.flatMap(({ heats }) => heats[table - 1] ?? []);
}

/** Whether this entry was counted in a stopped game. Entries made after time was called were not. */
function wasStopped({ stopped }: Heat, rev: number): boolean {
  return stopped !== null && stopped.startedAt <= rev && rev <= stopped.rev;
}

/** Why the tournament refuses a command that the game's rules allow, or null. */
export function tableRefusal(
  tournament: Tournament,
  live: HeatStanding | undefined,
  table: number,
  { before, command, advanced }: { before: Timeline; command: Command; advanced: Advanced },
): TournamentRefusal | null {
  const { entry, timeline } = advanced;
  const changes = (read: (latest: Entry) => unknown): boolean =>
    JSON.stringify(before.latest && read(before.latest)) !== JSON.stringify(timeline.latest && read(timeline.latest));
  const retraces = command.type === 'undo' || command.type === 'redo';
  const rewrites = retraces || command.type === 'correct';
  const discarded = tournament.discarded.some((game) => game.table === table && game.startedAt === entry.startedAt);
  if (discarded && !tournament.closed && isMove(command) && !isAside(command)) return refuseOrder('discarded');
  if (rewrites) {
    const used = usedHeats(tournament, table);
    const counted = used.some(({ games }) => games.some(({ startedAt }) => entry.startedAt <= startedAt));
    if (counted && changes(outcomeOf)) return refuseOrder('used');
    const rewritten = command.type === 'correct' ? command.replaces : entry.rev;
    const stopped = (live ? [live.heat] : used).find((heat) => wasStopped(heat, rewritten));
    if (stopped && !isAside(entry.command)) return refuseOrder(used.includes(stopped) ? 'used' : 'stopped');
  }

  if (!live) return null;
  if (rewrites && live.heat.slip && changes(outcomeOf)) return refuseOrder('on-slip');
  const entered = command.type === 'correct' ? command.with : command;
  if (entered && traitsOf(entered).depth === 'legs') return refuseOrder('needs-deckels');
  // A finalist's leaving would end the game without changing its line-up.
  if (entered?.type === 'leave') return refuseOrder('line-up');
  const game = latestIn(live.heat, timeline)?.game;
  const running = rewrites && game && !isOver(game);
  const gone = goneBy(tournament, Infinity);
  const counts = !live.heat.slip && !live.heat.stopped && !isAside(entry.command);
  if (running && counts && game.players.some(({ id }) => gone.has(id))) return refuseOrder('withdrawn');
  // Between games, undo and redo may change the seats, since the next game's start corrects them.
  const lineUp = ({ game: { players } }: Entry): Id[] => players.map(({ id }) => id).sort();
  const comesOrGoes = !isStart(entry.command) && (changes(lineUp) || entry.command.type === 'leave');
  if (retraces && comesOrGoes && (running || !isOver(before.latest?.game))) return refuseOrder('line-up');
  if (command.type === 'undo')
    return latestIn(live.heat, timeline) || !latestIn(live.heat, before) ? null : refuseOrder('first-game');
  if (isStart(entry.command) && live.done) return refuseOrder('played-out');
  // A rematch may drop a finalist who has left.
  const reseats = !retraces && !isStart(command) && changes(lineUp);
  return command.type === 'new-game' || reseats ? refuseOrder('line-up') : null;
}
