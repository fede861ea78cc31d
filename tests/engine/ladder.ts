// Written out, so that the engine's own arithmetic is checked against something it had no part in.
export const CLASSES = {
  aus: ['111'],
  max: ['611', '511', '411', '311', '211'],
  triple: ['666', '555', '444', '333', '222'],
  street: ['654', '543', '432', '321'],
  number: `665 664 663 662 661 655 653 652 651 644 643 642 641 633 632 631 622 621
    554 553 552 551 544 542 541 533 532 531 522 521 443 442 441 433 431 422 421 332 331 322 221`.split(/\s+/),
};

export const LADDER = Object.values(CLASSES).flat();

export const spoken = (dice) => dice.toSorted().reverse().join('');

const TRIPLES_OVER_MAX_2 = LADDER.filter((hand) => hand !== '211').flatMap((hand) =>
  hand === '222' ? [hand, '211'] : hand,
);

export const ladderWith = (specials, tripleOverMax2) => [
  ...new Set(['111', ...specials.map(({ dice }) => spoken(dice)), ...(tripleOverMax2 ? TRIPLES_OVER_MAX_2 : LADDER)]),
];

/** The deckels that a best hand costs; none for an Aus, which costs the leg. */
export function costOf(hand, specials = []) {
  const special = specials.find(({ dice }) => spoken(dice) === hand);
  if (special) return special.deckels;
  if (CLASSES.max.includes(hand)) return Number(hand[0]);
  if (CLASSES.triple.includes(hand)) return 3;
  if (CLASSES.street.includes(hand)) return 2;
  return hand === '111' ? 0 : 1;
}
