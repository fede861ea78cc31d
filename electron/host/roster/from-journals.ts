import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Named } from '../../../engine/records/record';
import { isErasedName } from '../../../text/languages';
import { readFile } from '../../files/disk';
import { jsonIn } from '../../files/json';
import { filesIn, type DataFile } from '../folder/file-kinds';
import { numberOf } from '../journal/paths';
import type { Notify } from '../notices';
import type { FoundSettings } from '../settings/recovery';
import type { SettingsStore } from '../settings/store';
import type { Tables } from '../tables/tables';
import { withNames } from './erase/scrub';
import type { Person } from './format';
import { erasedAs, newcomer, spellingsOf } from './people';

const NAMING_LINE = /^.*"name":.*$/gm;
const PRACTICE_HEAD = /^.*"practice":true/;

/** Everyone in the journals, under their latest name, most recent first. */
function peopleIn(data: string): Named[] {
  const names = new Map<string, string>();
  const journals = filesIn(data).filter(({ kind }) => ['game', 'tournament', 'book'].includes(kind));
  // Tournaments and the club's book first, and then the games in the order they were started.
  const order = ({ path: file, kind }: DataFile): number => (kind === 'game' ? numberOf(file) : 0);
  for (const journal of journals.sort((a, b) => order(a) - order(b))) {
    const text = readFile(path.join(data, journal.path)).toString();
    for (const [line] of PRACTICE_HEAD.test(text) ? [] : text.matchAll(NAMING_LINE)) {
      withNames(jsonIn(line), (name, id) => {
        if (typeof id === 'string') {
          names.delete(id);
          names.set(id, name);
        }
        return name;
      });
    }
  }
  return Array.from(names, ([id, name]) => ({ id, name })).reverse();
}

/** Adds the people whom only the journals know, and erases those who are erased there. */
function withPeopleFromJournals(roster: readonly Person[], data: string): Person[] {
  const found = peopleIn(data);
  const erased = new Map(found.filter(({ name }) => isErasedName(name)).map(({ id, name }) => [id, name]));
  // Skip those whom the roster already has under an erased name.
  for (const { id, name } of roster.flatMap(spellingsOf)) if (isErasedName(name)) erased.delete(id);
  const known = new Set(roster.flatMap(spellingsOf).map(({ id }) => id));
  const strangers = found.filter(({ id }) => !known.has(id)).map(({ id, name }) => newcomer(name, id));
  return [...roster, ...strangers].map((person) => {
    const [standIn] = spellingsOf(person).flatMap(({ id }) => erased.get(id) ?? []);
    return standIn === undefined || person.erased ? person : erasedAs(person, standIn);
  });
}

/** Completes the roster from the journals, if the settings may be out of date or someone at a table is unknown. */
export function recoverRoster(
  settings: SettingsStore,
  tables: Tables,
  { copy, recovery }: FoundSettings,
  notify: Notify,
): void {
  const seated = tables.revs().flatMap(([table]) => {
    const game = tables.timeline(table).latest?.game;
    return game && !game.practice ? game.players : [];
  });
  if (copy !== 'none' && seated.every((player) => tables.roster.knows(player))) return;
  const roster = withPeopleFromJournals(settings.current.roster, tables.inventory.data);
  if (isDeepStrictEqual(roster, settings.current.roster)) return;
  settings.write({ roster });
  if (!recovery) notify({ kind: 'roster-recovered' });
}
