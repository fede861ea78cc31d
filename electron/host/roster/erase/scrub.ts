import { foldName } from '../../../../engine/names';
import type { Named } from '../../../../engine/records/record';
import { partsOf, patternOf, scrubDamaged } from './damaged';

/** Someone to be forgotten. */
export interface Erasure {
  readonly spellings: readonly Named[];
  /** The ids of everyone else on the roster, who may once have had one of his names. */
  readonly others: ReadonlySet<string>;
  readonly standIn: string;
}

type Rename = (name: string, id: unknown) => string;

/** The parts of a stored line that name things other than people. */
const NOT_PEOPLE = ['customs', 'house', 'switches', 'houseRules', 'preferences', 'media', 'league', 'machine', 'dice'];

/** A copy of a stored value, with every person's name passed through `rename`, along with his id where it is known. */
export function withNames(value: unknown, rename: Rename, actedFor?: unknown): unknown {
  if (Array.isArray(value)) return value.map((item) => withNames(item, rename));
  if (!(value instanceof Object)) return value;
  const fields = value as Record<string, unknown>;
  // A command has no id but the line's `player`; a line's own `id` is its caller's.
  const id = 'type' in fields ? actedFor : fields.id;
  return Object.fromEntries(
    Object.entries(fields).map(([field, inner]) => {
      if (field === 'name' && typeof inner === 'string') return [field, rename(inner, id)];
      if (field === 'players' && Array.isArray(inner) && fields.type === 'new-game')
        return [field, inner.map((name: unknown) => (typeof name === 'string' ? rename(name, undefined) : name))];
      return [field, NOT_PEOPLE.includes(field) ? inner : withNames(inner, rename, fields.player ?? actedFor)];
    }),
  );
}

/** Two of his names may have shared a table, so each gets a stand-in of its own. */
function standIns(standIn: string): (name: string) => string {
  const met: string[] = [];
  return (name) => {
    const folded = foldName(name);
    const number = met.includes(folded) ? met.indexOf(folded) + 1 : met.push(folded);
    return number === 1 ? standIn : `${standIn}.${number}`;
  };
}

/**
 * Returns the way to take a person's names out of one stored text, which is JSON or JSON Lines. The id beside a name
 * says whose it is. Where the roster doesn't know that id, the name decides: those he has now, and any that the text
 * itself gives to one of his ids.
 */
export function scrubber({ spellings, others, standIn }: Erasure): (text: string) => string {
  const ids = spellings.map(({ id }) => id);
  const mentioned = patternOf(spellings.map(({ name }) => name));

  return (text) => {
    if (text.search(mentioned) < 0 && !ids.some((id) => text.includes(id))) return text;
    const parts = partsOf(text);
    const names = new Set(spellings.map(({ name }) => name));
    // `new-game` has names without ids. They are those of the head, which comes before any later bearer.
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
        const scrubbed = JSON.stringify(withNames(value, rename));
        return scrubbed === JSON.stringify(value) ? text : scrubbed + (text.endsWith('\n') ? '\n' : '');
      })
      .join('');
  };
}
