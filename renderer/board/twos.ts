import { forfeitsUnder } from '../../engine/forfeits';
import { RULESETS } from '../../engine/rulesets';
import type { GameView } from '../../engine/view';

/** Whether this table has the forfeit for letting a Julie's twos be snatched. */
export function twosGetSnatched({ rules, customs }: GameView): boolean {
  const offered = forfeitsUnder(customs).some(({ reason, hidden }) => reason === 'julie-grabbed' && !hidden);
  return RULESETS[rules].lore.snatchTwos && offered;
}
