export const MIN_PLAYERS = 2;
export const MAX_PLAYERS = 12;
export const MAX_DECKELS = 99;
export const MAX_SPECIALS = 8;
export const MAX_THROWS = 3;
