import { entriesUpTo } from '../entry';
import { isOver } from '../outcome';
import type { Timeline } from '../timeline';
import type { Command, Entry } from '../types';
import { comeback } from './comeback';
import { isUnderWay, talliesOf } from './game-tallies';
import { standingsIn, type HeatStanding } from './heat';
import type { OrderOf } from './order';
import { startedRounds, type CountedGame, type Heat, type Id, type StoppedGame, type Tournament } from './tournament';

/** The heats that occupy the tables: from a round's start until the next round starts or the prizes are announced. */
export function liveHeats(tournament: Tournament): HeatStanding[] {
  const started = startedRounds(tournament);
  return !tournament.closed && started.at(-1)?.state === 'started' ? standingsIn(tournament, started.length) : [];
}

/** The table's latest entry, unless that is from before the round. */
export function latestIn({ since }: Heat, { latest }: Timeline): Entry | null {
  return latest && latest.startedAt > since ? latest : null;
}

/** The heat's finished games, up to the one containing `last`. Games already counted are reused. */
function gamesUpTo(heat: Heat, last: Entry, format: Tournament['format']): CountedGame[] {
  const { startedAt } = last;
  const before = entriesUpTo(last)[0]?.earlier;
  const counted = heat.games.filter((game) => game.startedAt < startedAt);
  const uncounted = before && before.startedAt > (counted.at(-1)?.startedAt ?? heat.since);
  return [
    ...(uncounted ? gamesUpTo(heat, before, format) : counted),
    ...(isOver(last.game) ? [{ startedAt, tallies: talliesOf(last, format) }] : []),
  ];
}

/** The `played` order that updates the tournament from a table, if needed. Null once the next round is drawn. */
export function playedOrderFor(
  { rounds, format }: Tournament,
  { heat }: HeatStanding,
  table: number,
  timeline: Timeline,
): OrderOf<'played'> | null {
  if (heat.stopped || rounds.at(-1)?.state !== 'started') return null;
  // The table's journals were lost, or restored from an earlier point in a backup.
  if (timeline.rev < heat.since) return { type: 'played', table, games: heat.games, since: timeline.rev };
  const latest = latestIn(heat, timeline);
  const games = latest ? gamesUpTo(heat, latest, format).slice(0, heat.due) : heat.games;
  if (JSON.stringify(games) !== JSON.stringify(heat.games)) return { type: 'played', table, games };
  const seated = latest && !isOver(latest.game) ? latest.game.players.map(({ id }) => id) : [];
  const inTime = heat.late.find(({ id, missed }) => missed > games.length && seated.includes(id));
  const late = heat.late.map((each) => (each === inTime ? { ...each, missed: games.length } : each));
  return inTime ? { type: 'played', table, games, late } : null;
}

/** The next command that syncs a table with its heat: starting the first game, or adding or removing a player. */
export function nextStep(
  { plan: { rules, house, customs }, rounds, format }: Tournament,
  standing: HeatStanding,
  timeline: Timeline,
  nameOf: (id: Id) => string,
): Command | null {
  const { heat, tiers, done } = standing;
  const here = heat.players.filter((id) => tiers.flat().some((tally) => tally.id === id));
  const game = latestIn(heat, timeline)?.game;
  if (rounds.at(-1)?.state !== 'started' || heat.slip || heat.stopped) return null;
  const back = format > 1 && comeback(here, latestIn(heat, timeline));
  if (back) return back;
  if (!game) return done ? null : { type: 'new-game', rules, house, customs, players: here.map(nameOf) };
  // After an undo, don't repeat the step, or undo could never reach the previous game.
  if (isOver(game) && (done || timeline.undone)) return null;
  const late = here.find((id) => game.players.every((player) => player.id !== id));
  const open = !done && (isOver(game) || !isUnderWay(game));
  const seat = game.players.findIndex(({ id }) => !here.includes(id)) + 1;
  if (seat > 0) return { type: 'leave', seat };
  return late !== undefined && open ? { type: 'join', name: nameOf(late) } : null;
}

/** How many games each table has begun, which a latecomer has therefore missed. */
export function gamesBegun(tournament: Tournament, timelineAt: (table: number) => Timeline): number[] {
  if (tournament.rounds.at(-1)?.state !== 'started') return [];
  return liveHeats(tournament).map(({ heat }, at) => {
    const game = latestIn(heat, timelineAt(at + 1))?.game;
    return heat.games.length + Number(game !== undefined && !isOver(game) && isUnderWay(game));
  });
}

function runningGame({ format }: Tournament, { heat }: HeatStanding, timeline: Timeline): StoppedGame | null {
  const latest = latestIn(heat, timeline);
  if (!latest || isOver(latest.game)) return null;
  return { startedAt: latest.startedAt, rev: timeline.rev, tallies: talliesOf(latest, format) };
}

/** No further game begins. Those that are running are played out or, with `atOnce`, count as they stand. */
export function timeCall(
  tournament: Tournament,
  timelineAt: (table: number) => Timeline,
  atOnce: boolean,
): OrderOf<'call-time'> {
  const tables = liveHeats(tournament).map((standing, at) => {
    const { games, due, stopped } = standing.heat;
    if (standing.done) return { due, stopped };
    const running = runningGame(tournament, standing, timelineAt(at + 1));
    return { due: games.length + Number(running !== null), stopped: atOnce ? running : null };
  });
  return { type: 'call-time', tables };
}
