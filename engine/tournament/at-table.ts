import { isAside, isStart, type Command } from '../command';
import { entriesUpTo, type Entry } from '../entry';
import { isOver, outcomeOf, outcomeSoFar } from '../outcome';
import { seatsAreOpen } from '../seating';
import type { Advanced, Timeline } from '../timeline';
import { standingsIn, talliesOf, type HeatStanding } from './heat';
import { object, type OrderOf, type TournamentRefusal } from './order';
import { startedRounds, type CountedGame, type Heat, type Id, type StoppedGame, type Tournament } from './tournament';

/** The heats that have the tables now: from a round's start until the next one's, or the prizes. */
export function liveHeats(tournament: Tournament): HeatStanding[] {
  const started = startedRounds(tournament);
  return !tournament.closed && started.at(-1)?.state === 'started' ? standingsIn(tournament, started.length) : [];
}

/** The table's latest entry, unless that is from before the round. */
function latestIn({ since }: Heat, { latest }: Timeline): Entry | null {
  return latest && latest.startedAt > since ? latest : null;
}

/** The heat's finished games, up to the one that `last` is in. One that was counted before is not worked out again. */
function gamesUpTo(heat: Heat, last: Entry): CountedGame[] {
  const { startedAt } = last;
  const outcome = outcomeOf(last);
  const before = entriesUpTo(last)[0]?.earlier;
  const counted = heat.games.filter((game) => game.startedAt < startedAt);
  const unheard = before && before.startedAt > (counted.at(-1)?.startedAt ?? heat.since);
  return [
    ...(unheard ? gamesUpTo(heat, before) : counted),
    ...(outcome ? [{ startedAt, tallies: talliesOf(outcome) }] : []),
  ];
}

/** What the tournament has yet to hear of a table. Once the next round is drawn, it hears no more. */
export function newsFrom(
  { rounds }: Tournament,
  { heat }: HeatStanding,
  table: number,
  timeline: Timeline,
): OrderOf<'played'> | null {
  if (heat.stopped || rounds.at(-1)?.state !== 'started') return null;
  // The table's journals have been lost, or come from an earlier moment of a backup.
  if (timeline.rev < heat.since) return { type: 'played', table, games: heat.games, since: timeline.rev };
  const latest = latestIn(heat, timeline);
  const games = latest ? gamesUpTo(heat, latest).slice(0, heat.due) : heat.games;
  return JSON.stringify(games) === JSON.stringify(heat.games) ? null : { type: 'played', table, games };
}

/** The next command that brings a table into line with its heat: the first game, a latecomer, or someone who has gone. */
export function nextStep(
  { plan: { rules, house, customs } }: Tournament,
  { heat, tiers, done }: HeatStanding,
  timeline: Timeline,
  nameOf: (id: Id) => string,
): Command | null {
  const here = heat.players.filter((id) => tiers.flat().some((tally) => tally.id === id));
  const game = latestIn(heat, timeline)?.game;
  if (done) return null;
  if (!game) return { type: 'new-game', rules, house, customs, players: here.map(nameOf) };
  // Or else an undo could never get past such a step.
  if (timeline.undone) return null;
  const seat = game.players.findIndex(({ id }) => !here.includes(id)) + 1;
  if (seat > 0) return { type: 'leave', seat };
  const late = here.find((id) => game.players.every((player) => player.id !== id));
  return late !== undefined && seatsAreOpen(game) ? { type: 'join', name: nameOf(late) } : null;
}

/** The game on a heat's table as it stands, if it is still running. */
function runningGame({ heat }: HeatStanding, timeline: Timeline): StoppedGame | null {
  const latest = latestIn(heat, timeline);
  if (!latest || isOver(latest.game)) return null;
  return { startedAt: latest.startedAt, rev: timeline.rev, tallies: talliesOf(outcomeSoFar(latest)) };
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
    const running = runningGame(standing, timelineAt(at + 1));
    return { due: games.length + Number(running !== null), stopped: atOnce ? running : null };
  });
  return { type: 'call-time', tables };
}

/** This table's heats that a later draw, or the prizes, were worked out from. */
function usedHeats({ rounds }: Tournament, table: number): Heat[] {
  const used = rounds.filter(({ state }, at) => state === 'sealed' || at < rounds.length - 1);
  return used.flatMap(({ heats }) => heats[table - 1] ?? []);
}

/** Whether this entry was counted in a stopped game. Whatever was played on after the call was not. */
function wasStopped({ stopped }: Heat, rev: number): boolean {
  return stopped !== null && stopped.startedAt <= rev && rev <= stopped.rev;
}

/** Why the tournament can't let a table do what the game's rules have allowed. */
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
  if (rewrites) {
    const used = usedHeats(tournament, table);
    const counted = used.some(({ games }) => games.some(({ startedAt }) => entry.startedAt <= startedAt));
    if (counted && changes(outcomeOf)) return object('used');
    const rewritten = command.type === 'correct' ? command.replaces : entry.rev;
    const stopped = (live ? [live.heat] : used).find((heat) => wasStopped(heat, rewritten));
    if (stopped && !isAside(entry.command)) return object(used.includes(stopped) ? 'used' : 'stopped');
  }

  if (!live) return null;
  if (command.type === 'undo')
    return latestIn(live.heat, timeline) || !latestIn(live.heat, before) ? null : object('first-game');
  if (isStart(entry.command) && live.done) return object('played-out');
  const reseats = !retraces && changes(({ game }) => game.players.map(({ id }) => id).sort());
  return command.type === 'new-game' || reseats ? object('line-up') : null;
}
