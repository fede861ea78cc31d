import { MIN_PLAYERS } from '../../engine/limits';
import { bankSizes, resolveSwitches } from '../../engine/rulesets';
import { RULESET_NAMES, type CommandOf, type Level } from '../../engine/types';
import type { HouseRules } from '../../protocol/house-rules';
import type { Scene } from '../link/scene';
import { computerSeats } from './computer';

/** A built-in ruleset or a set of house rules. */
export interface RuleSet extends HouseRules {
  readonly builtIn: boolean;
}

export function ruleSets({ venue, text }: Scene): RuleSet[] {
  return [
    ...RULESET_NAMES.map((rules) => ({
      name: text.under({ rules }).words.title,
      rules,
      house: {},
      customs: {},
      builtIn: true,
    })),
    ...venue.houseRules.map((set) => ({ ...set, builtIn: false })),
  ];
}

/** The index of the set a game or tournament was started with, or of its base rules if that set was deleted. */
export function setPlayedIn(
  sets: readonly RuleSet[],
  { rules, customs }: Pick<CommandOf<'new-game'>, 'rules' | 'customs'>,
): number {
  const house = sets.findIndex((set) => !set.builtIn && set.name === customs?.name);
  return house >= 0 ? house : sets.findIndex((set) => set.rules === rules);
}

export function mostPlayers({ rules, house }: Pick<RuleSet, 'rules' | 'house'>): number {
  return resolveSwitches(rules, house, MIN_PLAYERS).maxPlayers;
}

/** The sizes of bank to choose from, the usual one first. */
export function banksFor({ rules, house }: RuleSet, players: number): readonly number[] {
  return house.deckels === undefined ? bankSizes(rules, players) : [house.deckels];
}

/** The default bank size is left unset, so that a rematch recalculates it. */
export function newGame(
  set: RuleSet,
  players: readonly string[],
  deckels?: number,
  level?: Level,
): CommandOf<'new-game'> {
  const computers = computerSeats(players);
  const fixed = deckels !== undefined && banksFor(set, players.length).indexOf(deckels) > 0;
  const house = { ...set.house, ...(fixed && { deckels }) };
  return {
    type: 'new-game',
    rules: set.rules,
    players,
    ...(computers.length > 0 && { computers, level }),
    ...(Object.keys(house).length > 0 && { house }),
    ...(!set.builtIn && { customs: { ...set.customs, name: set.name } }),
  };
}

const sorted = (value: unknown): string =>
  JSON.stringify(value, (_, inner: unknown) =>
    inner instanceof Object && !Array.isArray(inner) ? Object.entries(inner).sort() : inner,
  );

/** The house rules of the table's game as they are now, if they have been changed since it began. */
export function editedRules(scene: Scene): Pick<CommandOf<'new-game'>, 'rules' | 'house' | 'customs'> | null {
  const { view } = scene;
  const set =
    view.phase !== 'idle' && ruleSets(scene).find(({ name, builtIn }) => !builtIn && name === view.customs.name);
  if (!set) return null;
  const {
    rules,
    house = {},
    customs,
  } = newGame(
    set,
    view.players.map(({ name }) => name),
    view.house.deckels,
  );
  return sorted([rules, house, customs]) === sorted([view.rules, view.house, view.customs])
    ? null
    : { rules, house, customs };
}
