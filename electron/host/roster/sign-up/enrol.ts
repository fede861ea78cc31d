import { isDeepStrictEqual } from 'node:util';
import { foldName } from '../../../../engine/names';
import type { Output } from '../../../../protocol/calls';
import type { Failure } from '../../../../protocol/failure';
import type { SignUpNote, SignUpPreview } from '../../../../protocol/roster';
import { isSettled } from '../../../../protocol/sheet';
import type { SettingsStore } from '../../settings/store';
import type { Person } from '../format';
import { isRegular, newcomer, spellingsOf, withTeam } from '../people';
import { lookalikes } from './lookalikes';

/** Everyone on the list once, with his first line and the first team given for him. */
type Signed = Map<Person, { readonly line: number; readonly team: string | null }>;

/** Says of each new name in a list whether the roster, or an earlier line, has it already. */
export function compare(list: SignUpPreview, roster: readonly Person[]): { preview: SignUpPreview; signed: Signed } {
  const regulars = roster.filter(isRegular);
  const spellings = regulars.flatMap((person) =>
    spellingsOf(person).map(({ name }) => [foldName(name), person] as const),
  );
  // Reversed, so that the first person with a name wins, as at a table.
  const people = new Map(spellings.reverse());
  const [likeOf, signed] = [lookalikes(regulars), new Map() as Signed];

  function noteOn(line: number, { name, team }: SignUpNote): SignUpNote {
    const known = people.get(foldName(name));
    const person = known ?? newcomer(name);
    const earlier = signed.get(person);
    people.set(foldName(name), person);
    signed.set(person, { line: earlier?.line ?? line, team: earlier?.team ?? team });
    if (earlier) return { name, team, kind: 'repeat', line: earlier.line };
    if (known)
      return { name, team, kind: 'known', regular: { name: known.name, team: known.team, retired: known.retired } };
    const like = likeOf(name, line);
    return like ? { name, team, kind: 'alike', ...like } : { name, team, kind: 'new' };
  }
  const rows = list.rows.map((row) => (row.note.kind === 'new' ? { ...row, note: noteOn(row.line, row.note) } : row));
  return { preview: { ...list, rows }, signed };
}

/** Adds the new people, and gives known people a team if they have none, in one write. */
export function enrol(settings: SettingsStore, list: SignUpPreview): Output<'importPlayers'> | Failure {
  const before = settings.current.roster;
  const { signed } = compare(list, before);
  if (!isSettled(list) || signed.size === 0) return { code: 'bad-list', why: isSettled(list) ? 'empty' : 'in-doubt' };
  const roster = [...new Set([...before, ...signed.keys()])].map((person) =>
    signed.has(person) ? withTeam(person, person.team ?? signed.get(person)?.team ?? null) : person,
  );
  const failure = isDeepStrictEqual(roster, before) ? null : settings.save({ roster });
  return failure ?? { people: Array.from(signed.keys(), ({ id, name }) => ({ id, name })) };
}
