import { withoutEvents } from './game';
import { seated, withPlayer } from './players';
import { isRefusal } from './refusal';
import type { CommandOf, Customs, Game, HouseForfeit, Played, Refusal, RulesetName } from './types';

/** What each forfeit costs. Any of them can be booked under any ruleset. */
const FORFEITS = {
  dropped: 'gin',
  'julie-grabbed': 'gin',
  'out-of-turn': 'warning',
  'hidden-dice': 'warning',
  goats: 'warning',
  'red-die': 'warning',
  'unfinished-drink': 'warning',
} as const;

export type KnownReason = keyof typeof FORFEITS;

export interface Forfeit extends HouseForfeit {
  readonly drink: boolean;
}

const REASONS: readonly string[] = Object.keys(FORFEITS);

/** Keeps the view small, whatever a script books. */
export const MAX_OWED = 99;

export function isKnownReason(reason: string): reason is KnownReason {
  return REASONS.includes(reason);
}

/** The built-in forfeits with the house's changes, then the house's own forfeits. */
export function forfeitsUnder({ forfeits = [] }: Customs): Forfeit[] {
  const reasons = new Set([...REASONS, ...forfeits.map(({ reason }) => reason)]);
  return Array.from(reasons, (reason) => {
    const changed = forfeits.find((forfeit) => forfeit.reason === reason);
    return { ...changed, reason, drink: changed?.drink ?? (isKnownReason(reason) && FORFEITS[reason] === 'gin') };
  });
}

/** The forfeits that each ruleset's tables know. The first is the usual one. */
const OWN: Readonly<Record<RulesetName, readonly string[]>> = {
  namibia: ['dropped', 'julie-grabbed', 'out-of-turn', 'hidden-dice'],
  knoble: ['goats', 'red-die', 'unfinished-drink'],
  schocken: ['out-of-turn', 'hidden-dice'],
} satisfies Record<RulesetName, readonly KnownReason[]>;

/** The reasons that a screen offers at once (the ruleset's, then the house's), and those that it keeps behind them. */
export function reasonsOffered({ rules, customs }: Pick<Game, 'rules' | 'customs'>): [own: string[], others: string[]] {
  const shown = forfeitsUnder(customs).flatMap(({ reason, hidden }) => (hidden ? [] : reason));
  const house = (customs.forfeits ?? []).map(({ reason }) => reason);
  // A house that has put its own price on a dropped die keeps that as the usual one.
  const own = new Set([...house.filter((reason) => reason === 'dropped'), ...OWN[rules], ...house]);
  return [[...own].filter((reason) => shown.includes(reason)), shown.filter((reason) => !own.has(reason))];
}

export function reasonsUnder(customs: Customs): string[] {
  return forfeitsUnder(customs).map(({ reason }) => reason);
}

export function costsDrink(customs: Customs, reason: string): boolean {
  return forfeitsUnder(customs).some((forfeit) => forfeit.reason === reason && forfeit.drink);
}

export function bookForfeit(game: Game, { seat, reason }: CommandOf<'penalty'>): Played | Refusal {
  const player = seated(game, seat);
  if (isRefusal(player)) return player;
  const known = reasonsUnder(game.customs);
  if (!known.includes(reason)) return { code: 'unknown-forfeit', reason, known };
  if (player.owes.length >= MAX_OWED) return { code: 'too-many-forfeits', name: player.name, most: MAX_OWED };
  const owes = [...player.owes, reason];
  return { game: withPlayer(game, player.key, { owes }), events: [{ type: 'penalty', seat, reason }] };
}

export function serveForfeit(game: Game, { seat, reason }: CommandOf<'served'>): Played | Refusal {
  const player = seated(game, seat);
  if (isRefusal(player)) return player;
  const oldest = player.owes.indexOf(reason);
  if (oldest < 0) return { code: 'nothing-owed', name: player.name };
  return withoutEvents(withPlayer(game, player.key, { owes: player.owes.filter((_, at) => at !== oldest) }));
}
