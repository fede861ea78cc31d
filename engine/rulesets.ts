import type { House, RulesetName, Switches } from './types';

/** The deckels a table may play with, from this many players upward. The first count is the default. */
interface BankSize {
  readonly players: number;
  readonly deckels: readonly [number, ...number[]];
}

interface Ruleset {
  readonly banks: readonly [BankSize, ...BankSize[]];
  readonly switches: Omit<Switches, 'deckels'>;
  /** Traditions that the board shows. They don't affect the rules. */
  readonly lore: {
    readonly redDie: boolean;
    readonly dangerMouse: boolean;
    readonly walkToTheBar: boolean;
    readonly snatchTwos: boolean;
  };
}

/** No ruleset plays these; a house switches them on. */
export const CLUB_SWITCHES_OFF = {
  built: 'counts',
  tripleOverMax2: false,
  retake: false,
  starts: 'receiver',
  finalStarter: 'second',
  foulDeckels: 0,
} as const satisfies House;

export const RULESETS: Readonly<Record<RulesetName, Ruleset>> = {
  namibia: {
    lore: { redDie: false, dangerMouse: false, walkToTheBar: false, snatchTwos: true },
    banks: [
      { players: 2, deckels: [17] },
      { players: 4, deckels: [17, 21] },
      { players: 5, deckels: [21] },
    ],
    switches: {
      maxPlayers: 12,
      legs: 2,
      keep: 'any',
      bonusThrow: 'third',
      lateTurn: true,
      cover: true,
      mustBeat: false,
      ties: 'earlier',
      playOff: true,
      julieTriple: 8,
      shortBank: 'rest',
      mugsAway: false,
      hum: true,
      specials: [],
      ...CLUB_SWITCHES_OFF,
    },
  },
  knoble: {
    lore: { redDie: true, dangerMouse: true, walkToTheBar: true, snatchTwos: false },
    banks: [{ players: 2, deckels: [13] }],
    switches: {
      maxPlayers: 5,
      legs: 2,
      keep: 'ones',
      bonusThrow: 'never',
      lateTurn: false,
      cover: false,
      mustBeat: true,
      ties: 'earlier',
      playOff: false,
      julieTriple: 0,
      shortBank: 'top-up',
      mugsAway: true,
      hum: true,
      specials: [],
      ...CLUB_SWITCHES_OFF,
    },
  },
  schocken: {
    lore: { redDie: false, dangerMouse: false, walkToTheBar: false, snatchTwos: false },
    banks: [{ players: 2, deckels: [13] }],
    switches: {
      maxPlayers: 12,
      legs: 2,
      keep: 'ones',
      bonusThrow: 'never',
      lateTurn: false,
      cover: true,
      mustBeat: false,
      ties: 'fewer-throws',
      playOff: false,
      julieTriple: 0,
      shortBank: 'rest',
      mugsAway: true,
      hum: false,
      specials: [],
      ...CLUB_SWITCHES_OFF,
    },
  },
};

export function bankSizes(rules: RulesetName, players: number): BankSize['deckels'] {
  return RULESETS[rules].banks.reduce((fitting, bank) => (players >= bank.players ? bank : fitting)).deckels;
}

export function resolveSwitches(rules: RulesetName, house: House, players: number): Switches {
  return { deckels: bankSizes(rules, players)[0], ...RULESETS[rules].switches, ...house };
}
