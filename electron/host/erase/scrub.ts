import { foldName } from '../../../engine/names';
import type { Named } from '../../../engine/records/record';
import { parseJson } from '../../files/json';

/** Someone to be forgotten. */
export interface Erasure {
  readonly spellings: readonly Named[];
  readonly standIn: string;
}

type Rename = (name: string) => string;

/** The parts of a stored line that name things other than people. */
const NOT_PEOPLE = ['customs', 'house', 'switches', 'houseRules', 'preferences', 'media', 'league', 'machine', 'dice'];

/** A copy of a stored value, with every person's name passed through `rename`, along with his id where it is known. */
function withNames(value: unknown, rename: (name: string, id: unknown) => string, actedFor?: unknown): unknown {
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

function valueOf(text: string): unknown {
  const json = parseJson(text.trim());
  return 'value' in json && json.value instanceof Object ? json.value : undefined;
}

/** Two of his names may have shared a table, so each gets a stand-in of its own. */
function standIns(names: ReadonlySet<string>, standIn: string): Rename {
  const met: string[] = [];
  return (name) => {
    const folded = foldName(name);
    if (!names.has(folded)) return name;
    const number = met.includes(folded) ? met.indexOf(folded) + 1 : met.push(folded);
    return number === 1 ? standIn : `${standIn}.${number}`;
  };
}

/** Whole words only, as written in JSON. */
function patternOf(names: Iterable<string>): RegExp {
  const escaped = Array.from(names, (name) =>
    JSON.stringify(name)
      .slice(1, -1)
      .replace(/[$()*+./?[\\\]^{|}]/g, '\\$&'),
  );
  const longestFirst = escaped.sort((a, b) => b.length - a.length).join('|');
  return new RegExp(`(?<![\\p{L}\\p{N}])(?:${longestFirst})(?![\\p{L}\\p{N}])`, 'giu');
}

/**
 * Returns the way to take a person's names out of one stored text, which is JSON or JSON Lines: those he has now, and
 * any that the text itself gives to one of his ids. What is too damaged to parse is searched as plain text.
 */
export function scrubber({ spellings, standIn }: Erasure): (text: string) => string {
  const ids = spellings.map(({ id }) => id);
  const mentioned = patternOf(spellings.map(({ name }) => name));

  return (text) => {
    if (text.search(mentioned) < 0 && !ids.some((id) => text.includes(id))) return text;
    const whole = valueOf(text);
    const parts = whole
      ? [{ text, value: whole }]
      : text.split(/(?<=\n)/).map((text) => ({ text, value: valueOf(text) }));
    const names = new Set(spellings.map(({ name }) => name));
    for (const { value } of parts) {
      withNames(value, (name, id) => {
        if (ids.some((his) => his === id)) names.add(name);
        return name;
      });
    }
    const rename = standIns(new Set(Array.from(names, foldName)), standIn);
    return parts
      .map(({ text, value }) => {
        if (!value) return text.replace(patternOf(names), () => standIn);
        const scrubbed = JSON.stringify(withNames(value, rename));
        return scrubbed === JSON.stringify(value) ? text : scrubbed + (text.endsWith('\n') ? '\n' : '');
      })
      .join('');
  };
}
