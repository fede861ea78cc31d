import { isAside, isMove, isStart, type Command } from '../command';
import { entriesUpTo, type Entry } from '../entry';
import { isOver, outcomeOf } from '../outcome';
import type { Advanced, Timeline } from '../timeline';
import { isUnderWay, talliesOf } from './game-tallies';
import { standingsIn, type HeatStanding } from './heat';
import { object, type OrderOf, type TournamentRefusal } from './order';
import {
  goneBy,
  startedRounds,
  type CountedGame,
  type Heat,
  type Id,
  type StoppedGame,
  type Tournament,
} from './tournament';

/** The heats that have the tables now: from a round's start until the next one's, or the prizes. */
export function liveHeats(tournament: Tournament): HeatStanding[] {
  const started = startedRounds(tournament);
  return !tournament.closed && started.at(-1)?.state === 'started' ? standingsIn(tournament, started.length) : [];
}

/** The table's latest entry, unless that is from before the round. */
export function latestIn({ since }: Heat, { latest }: Timeline): Entry | null {
  return latest && latest.startedAt > since ? latest : null;
}

/** The heat's finished games, up to the one that `last` is in. One that was counted before is not worked out again. */
function gamesUpTo(heat: Heat, last: Entry): CountedGame[] {
  const { startedAt } = last;
  const before = entriesUpTo(last)[0]?.earlier;
  const counted = heat.games.filter((game) => game.startedAt < startedAt);
  const unheard = before && before.startedAt > (counted.at(-1)?.startedAt ?? heat.since);
  return [
    ...(unheard ? gamesUpTo(heat, before) : counted),
    ...(isOver(last.game) ? [{ startedAt, tallies: talliesOf(last) }] : []),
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

/** Takes back the leaving of someone who is here again, unless the game has been played on without him. */
function comeback({ heat, tiers }: HeatStanding, timeline: Timeline): Command | null {
  const latest = latestIn(heat, timeline);
  for (let entry = latest; entry; entry = entry.earlier) {
    const { command, player, rev } = entry;
    if (command.type === 'leave' && tiers.flat().some(({ id }) => id === player?.id))
      return entry === latest ? { type: 'undo' } : { type: 'correct', replaces: rev, with: null };
    if (!isAside(command) && !['leave', 'join', 'correct'].includes(command.type)) break;
  }
  return null;
}

/** The next command that brings a table into line with its heat: the first game, or someone who has come or gone. */
export function nextStep(
  { plan: { rules, house, customs }, rounds }: Tournament,
  standing: HeatStanding,
  timeline: Timeline,
  nameOf: (id: Id) => string,
): Command | null {
  const { heat, tiers, done } = standing;
  const here = heat.players.filter((id) => tiers.flat().some((tally) => tally.id === id));
  const game = latestIn(heat, timeline)?.game;
  if (rounds.at(-1)?.state !== 'started' || heat.slip || heat.stopped) return null;
  const back = comeback(standing, timeline);
  if (back) return back;
  if (!game) return done ? null : { type: 'new-game', rules, house, customs, players: here.map(nameOf) };
  // Or else an undo could never get past such a step to the game before it.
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

/** The game on a heat's table as it stands, if it is still running. */
function runningGame({ heat }: HeatStanding, timeline: Timeline): StoppedGame | null {
  const latest = latestIn(heat, timeline);
  if (!latest || isOver(latest.game)) return null;
  return { startedAt: latest.startedAt, rev: timeline.rev, tallies: talliesOf(latest) };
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
  const discarded = tournament.discarded.some((game) => game.table === table && game.startedAt === entry.startedAt);
  if (discarded && !tournament.closed && isMove(command) && !isAside(command)) return object('discarded');
  if (rewrites) {
    const used = usedHeats(tournament, table);
    const counted = used.some(({ games }) => games.some(({ startedAt }) => entry.startedAt <= startedAt));
    if (counted && changes(outcomeOf)) return object('used');
    const rewritten = command.type === 'correct' ? command.replaces : entry.rev;
    const stopped = (live ? [live.heat] : used).find((heat) => wasStopped(heat, rewritten));
    if (stopped && !isAside(entry.command)) return object(used.includes(stopped) ? 'used' : 'stopped');
  }

  if (!live) return null;
  const game = latestIn(live.heat, timeline)?.game;
  const running = rewrites && game && !isOver(game);
  const gone = goneBy(tournament, Infinity);
  const counts = !live.heat.slip && !live.heat.stopped && !isAside(entry.command);
  if (running && counts && game.players.some(({ id }) => gone.has(id))) return object('withdrawn');
  // Between games the seats may be retraced, since they are put right when the next one starts.
  const lineUp = ({ game: { players } }: Entry): Id[] => players.map(({ id }) => id).sort();
  const comesOrGoes = !isStart(entry.command) && (changes(lineUp) || entry.command.type === 'leave');
  if (retraces && comesOrGoes && (running || !isOver(before.latest?.game))) return object('line-up');
  if (command.type === 'undo')
    return latestIn(live.heat, timeline) || !latestIn(live.heat, before) ? null : object('first-game');
  if (isStart(entry.command) && live.done) return object('played-out');
  // A rematch may drop a finalist who has left.
  const reseats = !retraces && !isStart(command) && changes(lineUp);
  return command.type === 'new-game' || reseats ? object('line-up') : null;
}
