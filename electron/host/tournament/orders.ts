import { randomInt } from 'node:crypto';
import { foldName } from '../../../engine/names';
import { timeCall } from '../../../engine/tournament/at-table';
import { drawOf } from '../../../engine/tournament/draw';
import type { Order } from '../../../engine/tournament/order';
import { tablesOf } from '../../../engine/tournament/seating';
import type { Entry, Tournament } from '../../../engine/tournament/tournament';
import type { Failure } from '../failure';
import type { Host } from '../host';
import { newcomer, spellingsOf } from '../roster/people';
import type { AskedOrder } from '../schemas/order';

/** Short enough to read off the printed draw. */
const SEEDS = 1_000_000;

/** Nobody is entered twice, whichever of his spellings is given. He keeps his team unless another is named. */
function entries(
  { settings, tables }: Host,
  { entrants }: Tournament,
  { people }: Extract<AskedOrder, { type: 'enter' }>,
): Entry[] {
  const regulars = new Map(settings.roster.flatMap((person) => spellingsOf(person).map(({ id }) => [id, person])));
  const once = new Map(people.map((each) => [foldName(each.name), each]));
  return Array.from(once.values(), ({ name, team }) => {
    const proposed = tables.roster.identify(name);
    const person = regulars.get(proposed) ?? newcomer(name, proposed);
    const his = entrants.filter(({ id }) => id === person.id || regulars.get(id) === person);
    const entered = his.find(({ id }) => id === proposed) ?? his[0] ?? person;
    const known = spellingsOf(person).find(({ id }) => id === entered.id) ?? person;
    return { id: known.id, name: known.name, team: team === undefined ? entered.team : team };
  });
}

/** The organiser's order, as it is to be stored. */
export function spelledOut(host: Host, tournament: Tournament, asked: AskedOrder): Order | Failure {
  switch (asked.type) {
    case 'enter':
      return { type: 'enter', people: entries(host, tournament, asked) };
    case 'draw':
      return drawOf(tournament, asked.seed ?? randomInt(SEEDS));
    case 'start':
      return { type: 'start', since: tablesOf(tournament).map((_, at) => host.view(at + 1).rev) };
    case 'call-time':
      return timeCall(tournament, (table) => host.timeline(table), asked.atOnce);
    default:
      return asked;
  }
}
