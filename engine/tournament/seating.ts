import { itemAt } from '../list';
import { refuseOrder, type OrderOf, type TournamentRefusal } from './order';
import { nextField } from './progress';
import { sameIds } from './ranking';
import { startedRounds, switchesOf, withEndNoted, withHeats, type Id, type Round, type Tournament } from './tournament';

type Result = Tournament | TournamentRefusal;

/** The line-ups of the latest round. */
export function tablesOf({ rounds }: Tournament): (readonly Id[])[] {
  return rounds.at(-1)?.heats.map(({ players }) => players) ?? [];
}

export function reseated(
  tournament: Tournament,
  change: (players: readonly Id[], table: number) => readonly Id[],
): Tournament {
  return withHeats(tournament, tournament.rounds.length, ({ players }, table) => ({ players: change(players, table) }));
}

export function undrawn(tournament: Tournament): Tournament {
  return { ...tournament, rounds: startedRounds(tournament) };
}

export function takeDraw(tournament: Tournament, { seed, through, tables }: OrderOf<'draw'>): Result {
  const { games } = tournament.plan;
  const named = (ids: readonly Id[]): { id: Id }[] => ids.map((id) => ({ id }));
  const whole = tables.length > 0 && sameIds(named(tables.flat()), named(nextField(tournament)));
  if (!whole || tables.some(({ length }) => length < 2)) return refuseOrder('bad-draw');
  const heats = tables.map((players) => ({
    players,
    since: 0,
    games: [],
    due: games,
    stopped: null,
    slip: null,
    late: [],
  }));
  const round: Round = {
    seed,
    games,
    through,
    state: 'drawn',
    timeCalled: false,
    meanTable: 0,
    heats,
    rollOffs: [],
    goneAtEnd: [],
  };
  return { ...tournament, rounds: [...startedRounds(withEndNoted(tournament)), round] };
}

export function move(tournament: Tournament, { id, table }: Omit<OrderOf<'move'>, 'type'>): Result {
  const tables = tablesOf(tournament);
  const [from, to] = [tables.find((players) => players.includes(id)), tables[table - 1]];
  if (!from) return refuseOrder('not-entered');
  if (!to) return refuseOrder('no-such-table');
  if (from === to) return tournament;
  if (from.length <= 2) return refuseOrder('table-empty');
  if (to.length >= switchesOf(tournament.plan).maxPlayers) return refuseOrder('table-full');
  return reseated(tournament, (players) => (players === to ? [...to, id] : players.filter((each) => each !== id)));
}

export function swap(tournament: Tournament, { id, with: other }: OrderOf<'swap'>): Result {
  const seated = tablesOf(tournament).flat();
  if (!seated.includes(id) || !seated.includes(other)) return refuseOrder('not-entered');
  return reseated(tournament, (players) => players.map((each) => (each === id ? other : each === other ? id : each)));
}

/** Takes someone out of a draw, and fills his chair from the largest table if the sizes would differ by two. */
export function unseated(tournament: Tournament, id: Id): Tournament {
  const tables = tablesOf(tournament);
  const his = tables.find((players) => players.includes(id));
  if (!his) return tournament;
  const largest = tables.reduce((most, players) => (players.length > most.length ? players : most), his);
  const mover = largest === his ? [] : [itemAt(largest, -1)];
  if (his.length + mover.length <= 2) return undrawn(tournament);
  return reseated(tournament, (players) =>
    players === his
      ? [...his.filter((each) => each !== id), ...mover]
      : players.filter((each) => !mover.includes(each)),
  );
}
