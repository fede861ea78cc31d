import { foldName } from '../engine/names';
import { textFor, type Text } from '.';
import { LANGUAGE_NAMES } from './locale';

let everyLanguage: readonly Text[] | undefined;

function isNumbered(name: string, phrase: (text: Text) => (number: number) => string): boolean {
  const number = /\d+$/.exec(name);
  if (!number) return false;
  everyLanguage ??= LANGUAGE_NAMES.map((language) => textFor('namibia', { language, clean: false }));
  return everyLanguage.some((text) => foldName(phrase(text)(Number(number[0]))) === foldName(name));
}

/** "Player 3", in any language: whoever took that seat without giving a name. */
export function isStandIn(name: string): boolean {
  return isNumbered(name, ({ keys }) => keys.player);
}

/** "Former player 1" in any language, or "Former player 1.2" for his second spelling. */
export function isErasedName(name: string): boolean {
  return isNumbered(name.replace(/\.\d+$/, ''), ({ erasedName }) => erasedName);
}

/** A name that Knobel made up, and that no regular may have. */
export function isMadeUp(name: string): boolean {
  return isStandIn(name) || isErasedName(name);
}
