import { itemAt } from '../list';
import { acquaintance, type Acquaintance } from './acquaintance';
import { refuseOrder, type OrderOf, type TournamentRefusal } from './order';
import { nextField } from './progress';
import { schedule } from './schedule';
import { shuffled } from './shuffle';
import { startedRounds, type Id, type Tournament } from './tournament';

/** Larger than any possible total of earlier meetings at one table. */
const TEAMMATE_COST = 1000;

/** Assigns players to tables in rotation, team by team, to spread each team as widely as possible. */
function deal(field: readonly Id[], tables: number, { teamOf }: Acquaintance): Id[][] {
  const teams = new Map<string, Id[]>();
  for (const id of field) teams.set(teamOf(id) ?? id, [...(teams.get(teamOf(id) ?? id) ?? []), id]);
  const pack = [...teams.values()].flat();
  return Array.from({ length: tables }, (_, table) => pack.filter((_id, at) => at % tables === table));
}

/** Swaps players between tables while that reduces clashes. */
function reduceClashes(dealt: readonly (readonly Id[])[], { teammates, meetings }: Acquaintance): Id[][] {
  // Costs are precomputed and indexed by number, because 500 players need millions of comparisons.
  const field = dealt.flat();
  const costs = field.map((a) => Int32Array.from(field, (b) => meetings(a, b) + (teammates(a, b) ? TEAMMATE_COST : 0)));
  const tables = dealt.map((ids) => ids.map((id) => field.indexOf(id)));
  const cost = (one: number, table: readonly number[], replacing: number): number => {
    const beside = costs[one];
    let sum = 0;
    for (const other of table) if (other !== replacing) sum += beside?.[other] ?? 0;
    return sum;
  };
  const improve = (here: number[], seat: number): boolean => {
    const one = itemAt(here, seat);
    const now = cost(one, here, one);
    if (now === 0) return false;
    for (const there of tables) {
      if (there === here) continue;
      const place = there.findIndex(
        (other) => cost(one, there, other) + cost(other, here, one) < now + cost(other, there, other),
      );
      if (place < 0) continue;
      [here[seat], there[place]] = [itemAt(there, place), one];
      return true;
    }
    return false;
  };
  // Each swap lowers the total, so this ends.
  for (let swapped = true; swapped;) {
    swapped = tables.flatMap((table) => table.map((_, seat) => improve(table, seat))).includes(true);
  }
  return tables.map((table) => table.map((one) => itemAt(field, one)));
}

/** Draws the next round, replacing a draw that has not started. The same seed gives the same tables. */
export function drawOf(tournament: Tournament, seed: number): OrderOf<'draw'> | TournamentRefusal {
  const earlier = startedRounds(tournament);
  const field = nextField(tournament);
  const [next] = schedule(tournament.plan, field.length, earlier.length);
  if (!next) return refuseOrder(earlier.length === 0 ? 'too-few' : 'not-now');
  const known = acquaintance(tournament.entrants, earlier);
  const tables = reduceClashes(deal(shuffled(field, seed), next.tables, known), known);
  return { type: 'draw', seed, through: next.through, tables: tables.map((ids, at) => shuffled(ids, seed + at + 1)) };
}
