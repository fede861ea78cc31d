import escapeRegExp from 'escape-string-regexp';
import { jsonIn } from '../../../files/json';

/** A stretch of a stored text, with no value if it is too damaged to parse. */
interface Part {
  text: string;
  readonly value: unknown;
}

interface Sought {
  readonly names: Iterable<string>;
  readonly ids: readonly string[];
  readonly others: ReadonlySet<string>;
  readonly standIn: string;
}

/** Three groups: all that leads up to a name, the id in that, and the name. */
const ID_AND_NAME = /("id":\s*"([^"\n]*)",\s*"name":\s*")((?:[^"\\\n]|\\.)*)(?=")/;

function valueOf(text: string): unknown {
  const value = jsonIn(text);
  return value instanceof Object ? value : undefined;
}

/** Consecutive damaged lines form one part, since the settings have an id and its name on separate lines. */
export function partsOf(stored: string): Part[] {
  const whole = valueOf(stored);
  if (whole) return [{ text: stored, value: whole }];
  const parts: Part[] = [];
  for (const text of stored.split(/(?<=\n)/)) {
    const [value, last] = [valueOf(text), parts.at(-1)];
    if (!value && last && !last.value) last.text += text;
    else parts.push({ text, value });
  }
  return parts;
}

/** Whole words only, as written in JSON. */
export function patternOf(names: Iterable<string>): RegExp {
  const escaped = Array.from(names, (name) => escapeRegExp(JSON.stringify(name).slice(1, -1)));
  const longestFirst = escaped.sort((a, b) => b.length - a.length).join('|');
  return new RegExp(`(?<![\\p{L}\\p{N}])(?:${longestFirst})(?![\\p{L}\\p{N}])`, 'giu');
}

/** Replaces the names in text that can't be parsed, except where someone else's id comes right before the name. */
export function scrubDamaged(text: string, { names, ids, others, standIn }: Sought): string {
  const mentioned = patternOf(names);
  const either = new RegExp(`${ID_AND_NAME.source}|${mentioned.source}`, mentioned.flags);
  return text.replace(either, (found, lead: string | undefined, id: string, name: string) => {
    if (lead === undefined) return standIn;
    if (others.has(id)) return found;
    return lead + (ids.includes(id) ? standIn : name.replace(mentioned, () => standIn));
  });
}
