import { setTimeout as delay } from 'node:timers/promises';
import { z } from 'zod';
import { isFailure, type Failure } from '../../../protocol/failure';
import { flag, name } from '../../../protocol/fields';
import type { Nothing } from '../../../protocol/messages';
import { mayOperate, type Role } from '../../../protocol/roles';
import { call, type Handlers } from '../handlers';
import type { Host } from '../host';
import { erase } from './erase/erase';
import type { Person } from './format';
import type { RosterCalls } from './messages';
import { changed, listed, merged, personWith, separated, spellingsOf } from './people';

/** The pad waits for the regulars, so while an index is being rebuilt they come by name instead. */
const PATIENCE_MS = 1000;

const id = z.string();

function keep(host: Host, roster: Person[] | Failure): Nothing | Failure {
  const venue = isFailure(roster) ? roster : host.changeSettings({ roster });
  return isFailure(venue) ? venue : {};
}

/** Two entrants who were one person would play each round twice. */
function isStillEntered({ tournament: { tournament } }: Host, person: Person): boolean {
  const entrants = tournament && !tournament.closed ? tournament.entrants : [];
  return entrants.some(({ id, left }) => left === null && spellingsOf(person).some((each) => each.id === id));
}

const seatsPlayers = (role: Role): boolean => role.kind !== 'watcher';

export const ROSTER_CALLS: Handlers<keyof RosterCalls> = {
  roster: call(z.object({}), mayOperate, async ({ host }) => {
    const { all } = await host.history.ask('attendance', null);
    const people = listed(host.settings.roster);
    return { people: people.map(({ erased: _, ...person }) => ({ ...person, games: all.get(person.id) ?? 0 })) };
  }),

  regulars: call(z.object({}), seatsPlayers, async ({ host }) => {
    const attendance = await Promise.race([
      host.history.ask('attendance', null),
      delay(PATIENCE_MS, null, { ref: false }),
    ]);
    const lately = (person: Person): number => attendance?.late.get(person.id) ?? 0;
    const people = listed(host.settings.roster).filter(({ retired }) => !retired);
    return { people: people.sort((a, b) => lately(b) - lately(a)).map(({ id, name }) => ({ id, name })) };
  }),

  changePerson: call(
    z.object({ id, name: name.optional(), team: name.nullable().optional(), retired: flag.optional() }),
    mayOperate,
    ({ host }, change) => {
      const { roster } = host.settings;
      const person = personWith(roster, change.id);
      return keep(host, isFailure(person) ? person : changed(roster, person, change));
    },
  ),

  mergePeople: call(z.object({ from: id, into: id }), mayOperate, ({ host }, input) => {
    const { roster } = host.settings;
    const [from, into] = [personWith(roster, input.from), personWith(roster, input.into)];
    if (isFailure(from)) return from;
    if (isFailure(into)) return into;
    const bothEntered = from !== into && [from, into].every((person) => isStillEntered(host, person));
    return bothEntered ? { code: 'both-entered' } : keep(host, merged(roster, from, into));
  }),

  separatePerson: call(z.object({ id }), mayOperate, ({ host }, input) =>
    keep(host, separated(host.settings.roster, input.id)),
  ),

  erasePerson: call(z.object({ id }), mayOperate, ({ host }, input) => erase(host, input.id)),
};
