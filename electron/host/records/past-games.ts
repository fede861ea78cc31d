import { byName, type CurrentName, type GameRecord, type Named } from '../../../engine/records/record';
import type { Input } from '../../../protocol/calls';
import type { Night, PastGame, PastGames } from '../../../protocol/records';
import { nightOf } from '../night';
import type { IndexedGames } from './game-index';

const PER_PAGE = 50;

/** All but each table's game in progress. */
function pastOf(records: readonly GameRecord[]): GameRecord[] {
  const atTable = new Map(records.map((record) => [record.table, record]));
  return records.filter((record) => record.over || atTable.get(record.table) !== record);
}

function shown({ table, game, time, rules, house, rounds, loser, players }: GameRecord, know: CurrentName): PastGame {
  const today = ({ id, name }: Named): Named => know({ id, name }) ?? { id, name };
  const lost = players.find(({ id }) => id === loser);
  const named = { players: players.map(today), loser: lost ? today(lost) : null };
  return { table, game, time, night: nightOf(time), rules, house, rounds, ...named };
}

export function pastGames(
  { records, damaged }: IndexedGames,
  know: CurrentName,
  { night, player, page }: Input<'games'>,
): PastGames {
  const past = pastOf(records).reverse();
  const everyone = new Map<string, Named>();
  const nights = new Map<Night, number>();
  const found = past.filter(({ players, time }) => {
    const present = players.flatMap((then) => know(then) ?? []);
    for (const { id, name } of present) if (!everyone.has(id)) everyone.set(id, { id, name });
    if (player !== null && present.every(({ id }) => id !== player)) return false;
    const played = nightOf(time);
    nights.set(played, (nights.get(played) ?? 0) + 1);
    return night === null || played === night;
  });
  return {
    games: found.slice(page * PER_PAGE, (page + 1) * PER_PAGE).map((record) => shown(record, know)),
    found: found.length,
    older: found.length > (page + 1) * PER_PAGE,
    nights: Array.from(nights, ([night, games]) => ({ night, games })).sort((a, b) => (a.night < b.night ? 1 : -1)),
    players: [...everyone.values()].sort(byName),
    damaged,
  };
}
