import { isAus, ladder } from './hand';
import { deckelsDue, upsetPossible } from './payment';
import type { Seat, Switches } from './types';
import type { GameView } from './view';

/** The most deckels that one round can cost. */
function dearestRound(switches: Switches): number {
  const prices = ladder(switches)
    .filter((best) => !isAus(best))
    .map((best) =>
      Math.max(
        deckelsDue(switches, { rule: 'lowest', best }),
        upsetPossible(switches, { dice: best }) ? switches.julieTriple : 0,
      ),
    );
  return Math.max(...prices);
}

/** The seats that this round's payment could leave holding every deckel. An Aus, which threatens everyone, doesn't count. */
export function seatsInDanger({ players, bank, switches }: GameView): Seat[] {
  const holders = players.filter(({ deckels }) => deckels > 0);
  // Only one pile pays in a round.
  if (holders.length > 2) return [];
  const most = dearestRound(switches);
  const mayDrawOnPile = bank === 0 || switches.shortBank === 'top-up';
  return players.flatMap((player, at) => {
    const piles = holders.filter((holder) => holder !== player).length;
    const reachable = switches.deckels - player.deckels <= most && piles <= Number(mayDrawOnPile);
    return player.playing && !player.passed && reachable ? [at + 1] : [];
  });
}
