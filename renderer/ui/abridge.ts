import type { TableView } from '../../engine/view';
import { isolate } from '../../text/isolate';
import { emsWide } from './measure.svelte';

/** The lengths that a long name is cut to, in turn. */
const CUTS = [Infinity, 24, 16, 10];

export function lettersOf(text: string): string[] {
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
}

/** Cutting off just a letter or two would save nothing. */
export function shorten(name: string, length: number): string {
  const letters = lettersOf(name);
  return letters.length > length + 2 ? `${letters.slice(0, length).join('').trimEnd()}…` : name;
}

/** Shortens the names in a sentence, rather than its end, by as much as `whole` needs to come within `ems`. */
export function abridge(sentence: string, view: TableView, ems: number, whole = sentence): string {
  const named = view.phase === 'idle' ? [] : [...view.players, ...view.switches.specials];
  const names = named.map(({ name }) => name).sort((one, other) => other.length - one.length);
  const cut = (text: string, length: number): string =>
    names.reduce(
      (told, name) => (told.includes(name) ? told.split(name).join(isolate(shorten(name, length))) : told),
      text,
    );
  return cut(sentence, CUTS.find((length) => emsWide(cut(whole, length)) <= ems) ?? Math.min(...CUTS));
}
