import { itemAt, range } from '../../engine/list';
import { resolveSwitches } from '../../engine/rulesets';
import { shortGame } from '../../engine/short-game';
import type { CommandOf, Switches } from '../../engine/types';
import { isFailure } from '../../protocol/failure';
import { computerNames } from '../keys/computer';
import type { Action } from '../keys/prompt';
import { newGame, ruleSets } from '../keys/rule-sets';
import { usualSet } from '../keys/usual-rules';
import type { Scene } from '../link/scene';

/** The venue's usual rules, shortened. Without friends he meets the computer, as one beginner meets another. */
export function walkUpGame(scene: Scene, friends: number): CommandOf<'new-game'> & { readonly switches: Switches } {
  const { rules, house: own } = itemAt(ruleSets(scene), usualSet(scene) ?? 0);
  const players = [...range(1, friends + 1).map(scene.text.keys.player), ...computerNames(friends === 0 ? 1 : 0)];
  const house = shortGame(own, players.length);
  const set = { name: '', rules, house, customs: {}, builtIn: true };
  const switches = resolveSwitches(rules, house, players.length);
  return { ...newGame(set, players, undefined, 'beginner'), practice: true, switches };
}

/** One key starts the game, makes the visitor its starter and throws his dice. */
export function startAndThrow(scene: Scene, friends: number): Action {
  const { switches: _, ...game } = walkUpGame(scene, friends);
  return {
    ask: async (link) => {
      let { rev } = scene.view;
      for (const command of [game, { type: 'starter', seat: 1 } as const]) {
        const answer = await link.call('command', { table: scene.table, command: { ...command, rev } });
        if (isFailure(answer)) return answer;
        rev = answer.table.rev;
      }
      return { send: { type: 'roll' }, rev };
    },
  };
}
