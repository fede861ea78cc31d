import { setTimeout as delay } from 'node:timers/promises';
import { isFailure, type Failure } from '../../../protocol/failure';
import type { ROSTER_CALLS } from '../../../protocol/roster';
import type { ReplaceNeeds } from '../backup/replacement';
import type { Handlers } from '../handlers';
import type { History } from '../records/history';
import type { TournamentRunner } from '../tournament/runner';
import { erase } from './erase/erase';
import type { Person } from './format';
import { changed, listed, merged, personWith, separated, spellingsOf } from './people';
import { compare, enrol } from './sign-up/enrol';
import { readList } from './sign-up/read';

/** The pad waits for the regulars, so after this long, as during an index rebuild, they are sorted by name instead. */
const PATIENCE_MS = 1000;

function isStillEntered({ tournament }: TournamentRunner, person: Person): boolean {
  const entrants = tournament && !tournament.closed ? tournament.entrants : [];
  return entrants.some(({ id, left }) => left === null && spellingsOf(person).some((each) => each.id === id));
}

export function rosterCalls(
  stores: ReplaceNeeds,
  history: History,
  runner: TournamentRunner,
): Handlers<typeof ROSTER_CALLS> {
  const { settings, tables } = stores;
  const people = (): Person[] => settings.current.roster;
  const save = (roster: Person[] | Failure): Failure | null => (isFailure(roster) ? roster : settings.save({ roster }));
  return {
    roster: async () => {
      const { all } = await history.ask('attendance', null);
      return {
        people: listed(people()).map(({ erased: _, ...person }) => ({ ...person, games: all.get(person.id) ?? 0 })),
      };
    },

    regulars: async () => {
      const attendance = await Promise.race([
        history.ask('attendance', null),
        delay(PATIENCE_MS, null, { ref: false }),
      ]);
      const lately = (person: Person): number => attendance?.late.get(person.id) ?? 0;
      const active = listed(people()).filter(({ retired }) => !retired);
      return { people: active.sort((a, b) => lately(b) - lately(a)).map(({ id, name }) => ({ id, name })) };
    },

    sayings: ({ table }) => ({
      sayings: tables.view(table).players.flatMap(({ id, name }) => {
        const sayAs = people().find((person) => spellingsOf(person).some((each) => each.id === id))?.sayAs;
        return sayAs ? [[name, sayAs] as const] : [];
      }),
    }),

    changePerson: (change) => {
      const person = personWith(people(), change.id);
      return save(isFailure(person) ? person : changed(people(), person, change));
    },

    mergePeople: (ids) => {
      const [from, into] = [personWith(people(), ids.from), personWith(people(), ids.into)];
      if (isFailure(from)) return from;
      if (isFailure(into)) return into;
      // Two entrants who were one person would play each round twice.
      const bothEntered = from !== into && [from, into].every((person) => isStillEntered(runner, person));
      return bothEntered ? { code: 'both-entered' } : save(merged(people(), from, into));
    },

    separatePerson: ({ id }) => save(separated(people(), id)),
    erasePerson: ({ id }) => erase(stores, id),

    previewImport: async ({ file, ...choices }) => {
      const list = await readList(Buffer.from(file, 'base64'), choices);
      return isFailure(list) ? list : compare(list, people()).preview;
    },

    importPlayers: async ({ file, ...choices }) => {
      const list = await readList(Buffer.from(file, 'base64'), choices);
      return isFailure(list) ? list : enrol(settings, list);
    },
  };
}
