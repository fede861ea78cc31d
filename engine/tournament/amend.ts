import { SIGHTINGS, type GameRecord } from '../records/record';
import { total } from './ranking';
import type { Id, Tally } from './tournament';

/** Returns a function that uses up one of a player's losses on the slip, or returns false if none is left. */
function lossesOf(slip: readonly Tally[]): (id: Id | null) => boolean {
  const left = new Map<Id | null, number>(slip.map(({ id, lost }) => [id, lost]));
  return (id) => {
    const lost = left.get(id) ?? 0;
    if (lost > 0) left.set(id, lost - 1);
    return lost > 0;
  };
}

/** For each game's loser, whether he is still its loser according to the slip. */
export function keptLosers(losers: readonly (Id | null)[], slip: readonly Tally[]): boolean[] {
  return losers.map(lossesOf(slip));
}

function lostBy(game: GameRecord, loser: Id | null): GameRecord {
  const was = game.players.find(({ id }) => id === game.loser);
  return {
    ...game,
    loser,
    bought: false,
    ...(was && { cleared: { id: was.id, name: was.name, bought: game.bought } }),
  };
}

/** A slip has only totals. Each game keeps its loser if possible; the rest go to players with unassigned losses. */
function withLosers(games: readonly GameRecord[], slip: readonly Tally[], nameOf: (id: Id) => string): GameRecord[] {
  const take = lossesOf(slip);
  const kept = games.filter(({ loser }) => take(loser));
  return games
    .map((game) => (kept.includes(game) ? game : lostBy(game, game.players.find(({ id }) => take(id))?.id ?? null)))
    .map((game) => {
      // A record lists only players who stayed to the end, but the slip's loser may have left.
      const id = game.loser === null ? slip.find((line) => take(line.id))?.id : undefined;
      if (id === undefined) return game;
      const leaver = { id, name: nameOf(id), legs: 0, received: 0, aus: 0, julies: 0, hums: 0, unseen: SIGHTINGS };
      return { ...game, loser: id, players: [...game.players, leaver] };
    });
}

/** Caps each player's legs at the slip's total. With `all`, extra legs on the slip go to his last game. */
function withLegs(games: readonly GameRecord[], slip: readonly Tally[], all: boolean): GameRecord[] {
  const left = new Map(slip.map(({ id, legs }) => [id, legs]));
  return games.map((game, at) => ({
    ...game,
    players: game.players.map((player) => {
      const his = left.get(player.id) ?? player.legs;
      const last = games.slice(at + 1).every(({ players }) => players.every(({ id }) => id !== player.id));
      const legs = all && last ? his : Math.min(his, player.legs);
      left.set(player.id, his - legs);
      return { ...player, legs };
    }),
  }));
}

/** A table's finished games, changed to match the slip. */
export function amended(
  games: readonly GameRecord[],
  slip: readonly Tally[],
  nameOf: (id: Id) => string,
): GameRecord[] {
  return withLegs(withLosers(games, slip, nameOf), slip, total(slip).lost <= games.length);
}
