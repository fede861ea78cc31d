import type { TableView } from '../../engine/view';
import { isolate } from '../../text/isolate';
import { emsWide } from './measure.svelte';
import { lettersOf, toldApart } from './tell-apart';

/** Maximum name lengths, tried in order until the text fits. */
const CUTS = [Infinity, 24, 16, 10];

export function hasMoreLetters(text: string, than: number): boolean {
  return text.length > than && lettersOf(text).length > than;
}

/** Cutting off just a letter or two would save nothing. */
export function shorten(name: string, length: number, among: readonly string[] = []): string {
  if (!hasMoreLetters(name, length + 2)) return name;
  const start = lettersOf(name).slice(0, length).join('').trimEnd();
  const isShared = among.some((other) => other !== name && other.startsWith(start));
  return (isShared && toldApart(name, among, (text) => !hasMoreLetters(text, length + 1))) || `${start}…`;
}

/** Shortens the names in `sentence`, rather than its end, until `whole` fits within `ems`. */
export function abridge(sentence: string, view: TableView, ems: number, whole = sentence): string {
  const named =
    view.phase === 'idle' ? [] : [...view.players, ...view.switches.specials, view.change?.was ?? []].flat();
  const names = named.map(({ name }) => name).sort((one, other) => other.length - one.length);
  const cut = (text: string, length: number): string =>
    names.reduce(
      (told, name) => (told.includes(name) ? told.split(name).join(isolate(shorten(name, length, names))) : told),
      text,
    );
  return cut(sentence, CUTS.find((length) => emsWide(cut(whole, length)) <= ems) ?? Math.min(...CUTS));
}
