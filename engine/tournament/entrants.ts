import { standingsIn } from './heat';
import { isOrderRefusal, refuseOrder, type OrderOf, type TournamentRefusal } from './order';
import { nextField, tiesOf } from './progress';
import { reseated, tablesOf, undrawn, unseated } from './seating';
import {
  MAX_ENTRANTS,
  present,
  startedRounds,
  switchesOf,
  withHeats,
  type Id,
  type NewEntrant,
  type Tournament,
} from './tournament';

type Result = Tournament | TournamentRefusal;
type Begun = OrderOf<'enter'>['begun'];

/** The smallest table that is still playing and has a free seat, preferring one with a game still to begin. */
function tableWithRoom(tournament: Tournament, begun: Begun): number | undefined {
  const { maxPlayers } = switchesOf(tournament.plan);
  return standingsIn(tournament, tournament.rounds.length)
    .map(({ heat, done, tiers }, at) => {
      const inLastGame = begun !== undefined && (begun[at] ?? 0) >= heat.due;
      return { table: at + 1, done, size: tiers.flat().length, inLastGame };
    })
    .filter(({ done, size }) => !done && size < maxPlayers)
    .sort((a, b) => Number(a.inLastGame) - Number(b.inLastGame) || a.size - b.size)[0]?.table;
}

function seatedLate(tournament: Tournament, id: Id, begun?: Begun): Result {
  const { plan, rounds } = tournament;
  const round = rounds.at(-1);
  if (!round || tablesOf(tournament).flat().includes(id)) return tournament;
  const knockOut = plan.format === 'knock-out';
  const qualified = !knockOut || rounds.length === 1 || (round.state === 'drawn' && nextField(tournament).includes(id));
  if (!qualified) return refuseOrder('too-late');
  const table = tableWithRoom(tournament, begun);
  if (table) {
    const his = { id, missed: begun?.[table - 1] ?? 0 };
    return withHeats(
      tournament,
      rounds.length,
      ({ players, late }, at) => at === table && { players: [...players, id], late: [...late, his] },
    );
  }
  if (round.state === 'drawn') return undrawn(tournament);
  return knockOut || rounds.length >= plan.rounds ? refuseOrder('too-late') : tournament;
}

/**
 * Updates a knock-out's draw after someone withdraws or returns. A player who now qualifies takes the free seat.
 * If that needs a roll-off, the draw is cancelled.
 */
function refilled(before: Tournament, after: Tournament): Tournament {
  if (after.plan.format !== 'knock-out' || after.rounds.length < 2) return after;
  if (tiesOf(undrawn(after)).length > tiesOf(undrawn(before)).length) return undrawn(after);
  const [was, field, here, seated] = [nextField(before), nextField(after), present(after), tablesOf(after).flat()];
  const out = seated.filter((id) => !here.includes(id) || (was.includes(id) && !field.includes(id)));
  // A player who already qualified can lack a seat if a result was corrected and the draw kept. He comes last.
  const waiting = field
    .filter((id) => !seated.includes(id))
    .sort((a, b) => Number(was.includes(a)) - Number(was.includes(b)));
  return reseated(after, (players) => players.map((id) => waiting[out.indexOf(id)] ?? id));
}

function isDrawn({ rounds }: Tournament): boolean {
  return rounds.at(-1)?.state === 'drawn';
}

/** A withdrawn player can return even if there is no seat for him. */
function returned(before: Tournament, after: Tournament, id: Id, begun: Begun): Tournament {
  const filled = isDrawn(after) ? refilled(before, after) : after;
  const seated = seatedLate(filled, id, begun);
  return isOrderRefusal(seated) ? filled : seated;
}

/** A withdrawn entrant returns. A current one changes his team, and takes a free chair if he is waiting for one. */
function enterOne(tournament: Tournament, entry: NewEntrant, begun: Begun): Result {
  const { entrants } = tournament;
  const known = entrants.find(({ id }) => id === entry.id);
  if (!known && entrants.length >= MAX_ENTRANTS) return refuseOrder('too-many');
  const entrant = { ...entry, left: null };
  const next = {
    ...tournament,
    entrants: known ? entrants.map((each) => (each === known ? entrant : each)) : [...entrants, entrant],
  };
  const mayBeWaiting = tournament.format > 1 && tournament.rounds.at(-1)?.state === 'started';
  if (known?.left === null && !mayBeWaiting) return next;
  return known && tournament.format > 1
    ? returned(tournament, next, entry.id, begun)
    : seatedLate(next, entry.id, begun);
}

/** If one person is refused, nobody is entered. */
export function enter(tournament: Tournament, { people, begun }: OrderOf<'enter'>): Result {
  return people.reduce<Result>(
    (sofar, entry) => (isOrderRefusal(sofar) ? sofar : enterOne(sofar, entry, begun)),
    tournament,
  );
}

/** Before the first round starts, the entrant is removed. After that, his results are kept. */
export function withdraw(tournament: Tournament, id: Id): Result {
  const { format, entrants, rounds } = tournament;
  const leaver = entrants.find((entrant) => entrant.id === id && entrant.left === null);
  if (!leaver) return refuseOrder('not-entered');
  const started = startedRounds(tournament).length;
  const left = started === 0 ? [] : [{ ...leaver, left: format === 1 ? rounds.length : started }];
  const next = { ...tournament, entrants: entrants.flatMap((entrant) => (entrant === leaver ? left : [entrant])) };
  const filled = isDrawn(next) && format > 1 ? refilled(tournament, next) : next;
  return isDrawn(filled) ? unseated(filled, id) : filled;
}
