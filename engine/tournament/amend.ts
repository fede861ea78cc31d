import type { GameRecord } from '../records/record';
import { total } from './ranking';
import type { Tally } from './tournament';

/** A slip has totals only, so each game keeps its loser if it can, and the rest go to those whose losses are left over. */
function withLosers(games: readonly GameRecord[], slip: readonly Tally[]): GameRecord[] {
  const left = new Map(slip.map(({ id, lost }) => [id, lost]));
  const take = (id: string | null): boolean => {
    const lost = id === null ? 0 : (left.get(id) ?? 0);
    if (id !== null && lost > 0) left.set(id, lost - 1);
    return lost > 0;
  };
  const kept = games.filter(({ loser }) => take(loser));
  return games.map((game) =>
    kept.includes(game) ? game : { ...game, loser: game.players.find(({ id }) => take(id))?.id ?? null, bought: false },
  );
}

/** Legs stay in their games as far as the slip has them. With `all`, any more go to a player's last game. */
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

/** A table's finished games, as the slip that corrects them has it. */
export function amended(games: readonly GameRecord[], slip: readonly Tally[]): GameRecord[] {
  // A record from the index has its lists as getters, which a spread alone would lose.
  const plain = games.map((game) => ({ ...game, players: game.players, drinks: game.drinks }));
  return withLegs(withLosers(plain, slip), slip, total(slip).lost <= games.length);
}
