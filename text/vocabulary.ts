import { digits } from '../engine/dice';
import { classOf, isJulie, specialFor } from '../engine/hand';
import type { Dice, Special } from '../engine/types';

/** One game's own words, in one language. */
export interface Vocabulary {
  readonly title: string;
  readonly deckel: string;
  readonly deckels: string;
  readonly leg: string;
  readonly legs: string;
  readonly final: string;
  /** One turn each. Knoble needs a word of its own, because its "round" is a leg. */
  readonly round: string;
  readonly aus: string;
  readonly max: (die: number) => string;
  /** The name for all Max hands together. */
  readonly maxes: string;
  readonly triple: string;
  readonly street: string;
  readonly number: (digits: string) => string;
  readonly julie: string;
  /** A hand's name, where it did not fall in one throw. */
  readonly built: (hand: string) => string;
  /** The loser starts the rematch. */
  readonly mugsAway: string;
  /** What the loser says on coming back from the bar. */
  readonly greeting: string;
  /** In a game that swears, what a family event says instead. */
  readonly clean?: Pick<Vocabulary, 'julie' | 'greeting'>;
}

export interface Words extends Vocabulary {
  /** What the loser buys. */
  readonly beer: string;
  /** "1 deckel", "5 deckels". */
  readonly count: (deckels: number) => string;
  readonly hand: (dice: Dice, built?: boolean) => string;
  /** The hand's name, plus its dice if the name is ambiguous: "Street 543". */
  readonly exactHand: (dice: Dice, built?: boolean) => string;
}

function handName(vocabulary: Vocabulary, specials: readonly Special[], dice: Dice): string {
  const special = specialFor(dice, specials);
  if (special) return special.name;
  const kind = classOf(dice, specials);
  if (kind === 'aus' || kind === 'triple' || kind === 'street') return vocabulary[kind];
  if (kind === 'max') return vocabulary.max(Math.max(...dice));
  return isJulie(dice, specials) ? vocabulary.julie : vocabulary.number(digits(dice));
}

export function wordsFrom(
  vocabulary: Vocabulary,
  specials: readonly Special[],
  beer: string,
  builtIsBare = false,
): Words {
  const isBare = (built?: boolean): boolean => builtIsBare && built === true;
  const marked = (name: string, built?: boolean): string => (built ? vocabulary.built(name) : name);
  const hand = (dice: Dice): string => handName(vocabulary, specials, dice);
  const exact = (dice: Dice): string =>
    ['triple', 'street'].includes(classOf(dice, specials)) ? `${hand(dice)} ${digits(dice)}` : hand(dice);
  return {
    ...vocabulary,
    beer,
    count: (deckels) => `${deckels} ${deckels === 1 ? vocabulary.deckel : vocabulary.deckels}`,
    hand: (dice, built) => marked(isBare(built) ? digits(dice) : hand(dice), built),
    exactHand: (dice, built) => marked(isBare(built) ? digits(dice) : exact(dice), built),
  };
}

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
