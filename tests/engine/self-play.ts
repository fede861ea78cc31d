import { commandAt } from '../../engine/computer';
import { rolled } from '../../engine/roll';
import { play, view } from './notation';

/** Plays the game to its end as the computer would, in every seat. `watch` sees each view and the command chosen. */
export function selfPlay(start, chance, watch = () => {}) {
  let game = start;
  for (let table = view(game); table.phase !== 'over'; table = view(game)) {
    const command = commandAt(table);
    watch(table, command);
    const draw = () => chance.between(1, 6);
    game = play(game, command.type === 'roll' ? rolled(game.timeline.latest.game, command, draw) : command);
  }
  return game;
}
