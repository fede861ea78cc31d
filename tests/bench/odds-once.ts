import { oddsAtCup } from '../../engine/odds/at-cup';
import { namibia, play, view } from '../engine/notation';
import { oddsByPlay } from '../engine/odds-by-play';
import { timed } from './measure';

// Few hands top these two, so hardly a position is settled by standing on it.
const thirdToThrow = (house = {}) => play(namibia('Anna', 'Ben', 'Cleo', house), '611', '511');

function atCup(game) {
  const table = view(game);
  return () => oddsAtCup(table);
}

const SCENES = {
  usual: () => atCup(thirdToThrow()),
  slowest: () => atCup(thirdToThrow({ ties: 'fewer-throws', mustBeat: true, bonusThrow: 'always' })),
  search: () => {
    const game = thirdToThrow();
    return () => oddsByPlay(game);
  },
};

console.log(await timed(SCENES[process.argv[2]]()));
