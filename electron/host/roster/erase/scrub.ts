import { foldName } from '../../../../engine/names';
import type { Named } from '../../../../engine/records/record';
import { partsOf, patternOf, scrubDamaged } from './damaged';

export interface Erasure {
  readonly spellings: readonly Named[];
  /** The ids of everyone else on the roster, who may once have had one of these names. */
  readonly others: ReadonlySet<string>;
  readonly standIn: string;
}

type Rename = (name: string, id: unknown) => string;

/** The parts of a stored line that name things other than people. */
const NOT_PEOPLE = [
  'customs',
  'house',
  'switches',
  'houseRules',
  'preferences',
  'media',
  'league',
  'machine',
  'dice',
  'onAir',
];

/** A copy of a stored value, with each person's name and id, if known, passed through `rename`. */
export function withNames(value: unknown, rename: Rename, actedFor?: unknown): unknown {
  if (Array.isArray(value)) return value.map((item) => withNames(item, rename));
  if (!(value instanceof Object)) return value;
  const fields = value as Record<string, unknown>;
  // In a command the person's id is the line's `player`. The line's own `id` identifies the request.
  const id = 'type' in fields ? actedFor : fields.id;
  return Object.fromEntries(
    Object.entries(fields).map(([field, inner]) => {
      if (field === 'name' && typeof inner === 'string') return [field, rename(inner, id)];
      if (field === 'sayAs' && typeof fields.name === 'string' && rename(fields.name, id) !== fields.name)
        return [field, null];
      if (field === 'players' && Array.isArray(inner) && fields.type === 'new-game')
        return [field, inner.map((name: unknown) => (typeof name === 'string' ? rename(name, undefined) : name))];
      return [field, NOT_PEOPLE.includes(field) ? inner : withNames(inner, rename, fields.player ?? actedFor)];
    }),
  );
}

/** Two of the person's names may have shared a table, so each gets its own stand-in. */
function standIns(standIn: string): (name: string) => string {
  const met: string[] = [];
  return (name) => {
    const folded = foldName(name);
    const number = met.includes(folded) ? met.indexOf(folded) + 1 : met.push(folded);
    return number === 1 ? standIn : `${standIn}.${number}`;
  };
}

/**
 * Returns a function that removes a person's names from JSON or JSON Lines. The id beside a name says whose it is.
 * For an unknown id it matches by name: the person's current names, and any that the text gives to their ids.
 */
export function scrubber({ spellings, others, standIn }: Erasure): (text: string) => string {
  const ids = spellings.map(({ id }) => id);
  const mentioned = patternOf(spellings.map(({ name }) => name));
  // The treasurer's notes stand beside a person's amounts, so a name in them would give him away.
  const inNotes = (field: string, value: unknown): unknown =>
    field === 'note' && typeof value === 'string' ? value.replace(mentioned, () => standIn) : value;

  return (text) => {
    if (text.search(mentioned) < 0 && !ids.some((id) => text.includes(id))) return text;
    const parts = partsOf(text);
    const names = new Set(spellings.map(({ name }) => name));
    // `new-game` has names without ids. They refer to the players in the journal's head, who appear first.
    const firstBearers = new Map<string, string>();
    for (const { value } of parts) {
      withNames(value, (name, id) => {
        if (typeof id !== 'string') return name;
        if (ids.includes(id)) names.add(name);
        if (!firstBearers.has(foldName(name))) firstBearers.set(foldName(name), id);
        return name;
      });
    }
    const folded = new Set(Array.from(names, foldName));
    const isHis = (name: string, id: unknown): boolean => {
      const bearer = typeof id === 'string' ? id : (firstBearers.get(foldName(name)) ?? '');
      return ids.includes(bearer) || (!others.has(bearer) && folded.has(foldName(name)));
    };
    const standInFor = standIns(standIn);
    const rename: Rename = (name, id) => (isHis(name, id) ? standInFor(name) : name);
    return parts
      .map(({ text, value }) => {
        if (!value) return scrubDamaged(text, { names, ids, others, standIn });
        const scrubbed = JSON.stringify(withNames(value, rename), inNotes);
        return scrubbed === JSON.stringify(value) ? text : scrubbed + (text.endsWith('\n') ? '\n' : '');
      })
      .join('');
  };
}
