const MASCULINE = 0;
const FEMININE = 1;
const NEUTER = 2;

/** Every noun in `words.ts` that takes an article must be listed here. */
const GENDERS = {
  Deckel: MASCULINE,
  Decal: MASCULINE,
  Umlauf: MASCULINE,
  Hälfte: FEMININE,
  Runde: FEMININE,
  Bein: NEUTER,
  Finale: NEUTER,
  'Play-off': NEUTER,
} as const;

export type Noun = keyof typeof GENDERS;

function isNoun(word: string): word is Noun {
  return word in GENDERS;
}

/** Prefixes a noun with the form that matches its gender. */
function agreeing(...forms: readonly [masculine: string, feminine: string, neuter: string]): (noun: string) => string {
  return (noun) => `${forms[isNoun(noun) ? GENDERS[noun] : NEUTER]} ${noun}`;
}

export const nominative = {
  the: agreeing('der', 'die', 'das'),
  a: agreeing('ein', 'eine', 'ein'),
  this: agreeing('dieser', 'diese', 'dieses'),
  first: agreeing('erster', 'erste', 'erstes'),
  second: agreeing('zweiter', 'zweite', 'zweites'),
  whole: agreeing('ganzer', 'ganze', 'ganzes'),
};

export const accusative = {
  the: agreeing('den', 'die', 'das'),
  a: agreeing('einen', 'eine', 'ein'),
  no: agreeing('keinen', 'keine', 'kein'),
  every: agreeing('jeden', 'jede', 'jedes'),
  theLast: agreeing('den letzten', 'die letzte', 'das letzte'),
};

export const dative = {
  this: agreeing('diesem', 'dieser', 'diesem'),
  every: agreeing('jedem', 'jeder', 'jedem'),
  inThe: agreeing('im', 'in der', 'im'),
};

/** The verb depends on the noun: a Bein is "kassiert", but a Hälfte or a Runde is "verloren". */
export function taking(leg: string): { readonly takes: string; readonly taken: string } {
  return leg === 'Bein' ? { takes: 'kassiert', taken: 'kassiert' } : { takes: 'verliert', taken: 'verloren' };
}

/** "kassiert das Bein", "verliert die Hälfte". */
export function takesThe(leg: string): string {
  return `${taking(leg).takes} ${accusative.the(leg)}`;
}
