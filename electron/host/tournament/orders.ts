import { randomInt } from 'node:crypto';
import { foldName } from '../../../engine/names';
import { allows } from '../../../engine/tournament/apply-order';
import { gamesBegun, timeCall } from '../../../engine/tournament/at-table';
import { drawOf } from '../../../engine/tournament/draw';
import { refuseOrder, type Order } from '../../../engine/tournament/order';
import { sameIds } from '../../../engine/tournament/ranking';
import { tablesOf, undrawn } from '../../../engine/tournament/seating';
import { slipFault, slipLine } from '../../../engine/tournament/slip';
import { runningGames } from '../../../engine/tournament/table-consequences';
import { goneBy, startedRounds, type NewEntrant, type Tournament } from '../../../engine/tournament/tournament';
import type { Failure } from '../../../protocol/failure';
import type { AskedOrder } from '../../../protocol/tournament';
import { newcomer, spellingsOf } from '../roster/people';
import type { Roster } from '../roster/roster';
import type { Tables } from '../tables/tables';

/** Short enough to read off the printed draw. */
const SEEDS = 1_000_000;

/** Nobody is entered twice, whichever spelling is given. People keep their team unless another is named. */
function entries(
  roster: Roster,
  { entrants }: Tournament,
  { people }: Extract<AskedOrder, { type: 'enter' }>,
): NewEntrant[] {
  const regulars = new Map(roster.people.flatMap((person) => spellingsOf(person).map(({ id }) => [id, person])));
  const once = new Map(people.map((each) => [foldName(each.name), each]));
  return Array.from(once.values(), ({ name, team }) => {
    const proposed = roster.identify(name);
    const person = regulars.get(proposed) ?? newcomer(name, proposed);
    const his = entrants.filter(({ id }) => id === person.id || regulars.get(id) === person);
    const entered = his.find(({ id }) => id === proposed) ?? his[0] ?? person;
    const known = spellingsOf(person).find(({ id }) => id === entered.id) ?? person;
    return { id: known.id, name: known.name, team: team === undefined ? entered.team : team };
  });
}

/** Checks a result slip, and adds the games that it replaces and any `missed` count that was left out. */
function slip(tables: Tables, tournament: Tournament, asked: Extract<AskedOrder, { type: 'result' }>): Order | Failure {
  const { table, discardLater } = asked;
  const round = startedRounds(tournament)[asked.round - 1];
  const heat = round?.heats[table - 1];
  if (!round || !heat) return asked;
  const seats = heat.players.map((id) => ({ id }));
  if (asked.tallies && !sameIds(asked.tallies, seats)) return refuseOrder('bad-slip');

  const gone = goneBy(tournament, asked.round);
  const tallies =
    asked.tallies?.map((line) => {
      const known = Math.min(slipLine(round, heat, line.id, gone.has(line.id)).missed, round.games - line.lost);
      return { ...line, missed: line.missed ?? Math.max(0, known) };
    }) ?? null;
  const fault =
    tallies && slipFault(tournament.plan, round, heat, tallies, seats.filter(({ id }) => !gone.has(id)).length);
  if (fault) return refuseOrder(fault);

  const running = runningGames(tournament, tables.timeline);
  const isLive = round.state === 'started';
  const started = [...heat.games, ...running.filter((game) => isLive && game.table === table)];
  const games = started.flatMap(({ startedAt }) => tables.gameStartedAt(table, startedAt) ?? []);
  return { ...asked, tallies, games, ...(discardLater && !isLive && { running }) };
}

/** The organiser's order, as it is to be stored. */
export function completeOrder(tables: Tables, tournament: Tournament, asked: AskedOrder): Order | Failure {
  switch (asked.type) {
    case 'enter':
      return {
        type: 'enter',
        people: entries(tables.roster, tournament, asked),
        ...(tournament.format > 1 && { begun: gamesBegun(tournament, tables.timeline) }),
      };
    case 'result':
      return slip(tables, tournament, asked);
    case 'draw':
      // A corrected result may have left a tie beneath this draw, which must be rolled off first.
      if (allows(tournament, 'undraw') && !allows(undrawn(tournament), 'draw')) return { type: 'undraw' };
      return drawOf(tournament, asked.seed ?? randomInt(SEEDS));
    case 'start':
      return { type: 'start', since: tablesOf(tournament).map((_, at) => tables.view(at + 1).rev) };
    case 'call-time':
      return timeCall(tournament, tables.timeline, asked.atOnce);
    default:
      return asked;
  }
}
