import { reasonsOffered } from '../../engine/forfeits';
import { MIN_PLAYERS } from '../../engine/limits';
import { resolveSwitches } from '../../engine/rulesets';
import type { Switches } from '../../engine/types';
import type { Rule, Rulebook } from '../../text/rulebook';
import type { Scene } from '../link/scene';

/** With no game at the table, returns the default switches. */
export function switchesInForce({ view }: Scene): Switches {
  return view.phase === 'idle' ? resolveSwitches('namibia', {}, MIN_PLAYERS) : view.switches;
}

export function rulesInForce(scene: Scene): Rulebook {
  const { view, text } = scene;
  if (view.phase === 'idle') return text.rulebook('namibia', switchesInForce(scene));
  const [offered] = reasonsOffered(view);
  const changed = view.customs.forfeits?.map(({ reason }) => reason);
  const forfeits =
    changed &&
    offered.map((reason): Rule => ({
      text: `${text.forfeit(reason)}: ${text.price(reason)}`,
      mark: changed.includes(reason) ? 'house' : null,
    }));
  return text.rulebook(view.rules, view.switches, forfeits);
}
