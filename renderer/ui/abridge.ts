import type { TableView } from '../../engine/view';
import { isolate } from '../../text/isolate';
import { emsWide } from './measure.svelte';

/** Maximum name lengths, tried in order until the text fits. */
const CUTS = [Infinity, 24, 16, 10];

let segmenter: Intl.Segmenter | undefined;

function lettersOf(text: string): string[] {
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

export function hasMoreLetters(text: string, than: number): boolean {
  return text.length > than && lettersOf(text).length > than;
}

/** Cutting off just a letter or two would save nothing. */
export function shorten(name: string, length: number): string {
  return hasMoreLetters(name, length + 2) ? `${lettersOf(name).slice(0, length).join('').trimEnd()}…` : name;
}

/** Shortens the names in `sentence`, rather than its end, until `whole` fits within `ems`. */
export function abridge(sentence: string, view: TableView, ems: number, whole = sentence): string {
  const named =
    view.phase === 'idle' ? [] : [...view.players, ...view.switches.specials, view.change?.was ?? []].flat();
  const names = named.map(({ name }) => name).sort((one, other) => other.length - one.length);
  const cut = (text: string, length: number): string =>
    names.reduce(
      (told, name) => (told.includes(name) ? told.split(name).join(isolate(shorten(name, length))) : told),
      text,
    );
  return cut(sentence, CUTS.find((length) => emsWide(cut(whole, length)) <= ems) ?? Math.min(...CUTS));
}
