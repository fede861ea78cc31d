import { oddsAtCup } from '../../engine/odds/at-cup';
import { namibia, play, view } from '../engine/notation';
import { oddsByPlay } from '../engine/odds-by-play';

// Few hands top these two, so hardly a position is settled by standing on it.
const thirdToThrow = (house = {}) => play(namibia('Anna', 'Ben', 'Cleo', house), '611', '511');

function atCup(game) {
  const table = view(game);
  return () => oddsAtCup(table);
}

export const odds = {
  'odds: Namibia, three throws to come': () => atCup(thirdToThrow()),
  'odds: the same, with the slowest house rules': () =>
    atCup(thirdToThrow({ ties: 'fewer-throws', mustBeat: true, bonusThrow: 'always' })),
  'odds: Namibia, by trying every command (baseline)': () => {
    const game = thirdToThrow();
    return () => oddsByPlay(game);
  },
};
