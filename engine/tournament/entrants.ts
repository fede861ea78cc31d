import { standingsIn } from './heat';
import { isObjection, object, type TournamentRefusal } from './order';
import { nextField } from './progress';
import { reseated, tablesOf, undrawn, unseated } from './seating';
import { MAX_ENTRANTS, startedRounds, switchesOf, type Entry, type Id, type Tournament } from './tournament';

type Result = Tournament | TournamentRefusal;

/** The smallest table that is still playing and has a chair. */
function tableWithRoom(tournament: Tournament): number | undefined {
  const { maxPlayers } = switchesOf(tournament.plan);
  return standingsIn(tournament, tournament.rounds.length)
    .map(({ done, tiers }, at) => ({ table: at + 1, done, size: tiers.flat().length }))
    .filter(({ done, size }) => !done && size < maxPlayers)
    .sort((a, b) => a.size - b.size)[0]?.table;
}

function seatedLate(tournament: Tournament, id: Id): Result {
  const { plan, rounds } = tournament;
  const round = rounds.at(-1);
  if (!round || tablesOf(tournament).flat().includes(id)) return tournament;
  const knockOut = plan.format === 'knock-out';
  const qualified = !knockOut || rounds.length === 1 || (round.state === 'drawn' && nextField(tournament).includes(id));
  if (!qualified) return object('too-late');
  const table = tableWithRoom(tournament);
  if (table) return reseated(tournament, (players, at) => (at === table ? [...players, id] : players));
  if (round.state === 'drawn') return undrawn(tournament);
  return knockOut || rounds.length >= plan.rounds ? object('too-late') : tournament;
}

/** Someone who is in already only has his team changed. Someone who has withdrawn comes back. */
function enterOne(tournament: Tournament, entry: Entry): Result {
  const { entrants } = tournament;
  const known = entrants.find(({ id }) => id === entry.id);
  if (!known && entrants.length >= MAX_ENTRANTS) return object('too-many');
  const entrant = { ...entry, left: null };
  const next = {
    ...tournament,
    entrants: known ? entrants.map((each) => (each === known ? entrant : each)) : [...entrants, entrant],
  };
  return known?.left === null ? next : seatedLate(next, entry.id);
}

/** All of them, or none. */
export function enter(tournament: Tournament, people: readonly Entry[]): Result {
  return people.reduce<Result>((sofar, entry) => (isObjection(sofar) ? sofar : enterOne(sofar, entry)), tournament);
}

/** Before the first round starts he is struck off. After that, what he has played stays on record. */
export function withdraw(tournament: Tournament, id: Id): Result {
  const { entrants, rounds } = tournament;
  const leaver = entrants.find((entrant) => entrant.id === id && entrant.left === null);
  if (!leaver) return object('not-entered');
  const left = startedRounds(tournament).length === 0 ? [] : [{ ...leaver, left: rounds.length }];
  const next = { ...tournament, entrants: entrants.flatMap((entrant) => (entrant === leaver ? left : [entrant])) };
  return rounds.at(-1)?.state === 'drawn' ? unseated(next, id) : next;
}
