import { foldName } from '../engine/names';

/** One language's placeholder names. */
export interface MadeUpNames {
  /** Whoever took that seat without giving a name. */
  readonly standIn: (number: number) => string;
  readonly erased: (number: number) => string;
}

type NameTest = (name: string) => boolean;

/** Placeholder names are recognised in every language, not just the current one. No regular may have one. */
export function madeUpNameTests(
  languages: readonly MadeUpNames[],
): Record<'isStandIn' | 'isErasedName' | 'isMadeUp', NameTest> {
  const isNumbered = (name: string, kind: keyof MadeUpNames): boolean => {
    const number = /\d+$/.exec(name);
    return number !== null && languages.some((each) => foldName(each[kind](Number(number[0]))) === foldName(name));
  };
  const isStandIn: NameTest = (name) => isNumbered(name, 'standIn');
  // An erased player's second spelling is "Former player 1.2".
  const isErasedName: NameTest = (name) => isNumbered(name.replace(/\.\d+$/, ''), 'erased');
  return { isStandIn, isErasedName, isMadeUp: (name) => isStandIn(name) || isErasedName(name) };
}
