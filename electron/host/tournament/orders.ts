import { randomInt } from 'node:crypto';
import { foldName } from '../../../engine/names';
import { timeCall } from '../../../engine/tournament/at-table';
import { drawOf } from '../../../engine/tournament/draw';
import type { Order } from '../../../engine/tournament/order';
import { tablesOf } from '../../../engine/tournament/seating';
import type { Entry, Tournament } from '../../../engine/tournament/tournament';
import type { Failure } from '../failure';
import type { Host } from '../host';
import { spellingsOf } from '../roster/people';
import type { AskedOrder } from '../schemas/order';

/** Short enough to read off the printed draw. */
const SEEDS = 1_000_000;

/** A regular is entered under his own name whichever spelling was given, and with his own team unless another is. */
function entries({ settings, tables }: Host, { people }: Extract<AskedOrder, { type: 'enter' }>): Entry[] {
  const regulars = new Map(settings.roster.flatMap((person) => spellingsOf(person).map(({ id }) => [id, person])));
  const once = new Map(people.map((each) => [foldName(each.name), each]));
  return Array.from(once.values(), ({ name, team }) => {
    const proposed = tables.roster.identify(name);
    const person = regulars.get(proposed) ?? { id: proposed, name, team: null };
    return { id: person.id, name: person.name, team: team === undefined ? person.team : team };
  });
}

/** The organiser's order, as it is to be stored. */
export function spelledOut(host: Host, tournament: Tournament, asked: AskedOrder): Order | Failure {
  switch (asked.type) {
    case 'enter':
      return { type: 'enter', people: entries(host, asked) };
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
