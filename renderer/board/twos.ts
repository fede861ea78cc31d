import { forfeitsUnder } from '../../engine/forfeits';
import { RULESETS } from '../../engine/rulesets';
import type { GameView } from '../../engine/view';

export function twosGetSnatched({ rules, customs }: GameView): boolean {
  const offered = forfeitsUnder(customs).some(({ reason, hidden }) => reason === 'julie-grabbed' && !hidden);
  return RULESETS[rules].lore.snatchTwos && offered;
}
