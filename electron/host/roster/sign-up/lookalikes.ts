import { foldName } from '../../../../engine/names';
import type { Person } from '../format';
import { spellingsOf } from '../people';

/** Unicode normalisation leaves strokes and ligatures as they are. */
const PLAIN: Readonly<Record<string, string>> = { ø: 'o', ł: 'l', đ: 'd', æ: 'ae', œ: 'oe' };

/** Two keys for comparing names without accents or punctuation: the words joined, and the words sorted. */
function outlines(name: string): string[] {
  const bare = foldName(name)
    .normalize('NFKD')
    .replace(/[\p{Diacritic}'’ǀǁǂǃ]/gu, '')
    .replace(/\P{ASCII}/gu, (letter) => PLAIN[letter] ?? letter)
    // Mueller is Müller on a keyboard without umlauts.
    .replace(/([aou])e/g, '$1');
  const words = bare.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [bare];
  return [words.join(''), [...words].sort().join(' ')];
}

interface Like {
  readonly like: string;
  readonly line: number | null;
}

/** Returns a function that says whose name a newcomer's nearly is: a regular's, or that of a newcomer it met before. */
export function lookalikes(regulars: readonly Person[]): (name: string, line: number) => Like | undefined {
  const seen = new Map<string, Like>();
  const meet = (name: string, bearer: Like): Like | undefined => {
    const keys = outlines(name);
    const like = keys.map((key) => seen.get(key)).find(Boolean);
    for (const key of keys) if (!seen.has(key)) seen.set(key, bearer);
    return like;
  };
  for (const person of regulars)
    for (const { name } of spellingsOf(person)) meet(name, { like: person.name, line: null });
  return (name, line) => meet(name, { like: name, line });
}
