import { adjust } from './adjust';
import { markBought } from './beer';
import { traitsOf } from './command';
import { bookForfeit, serveForfeit } from './forfeits';
import { wrongPhase } from './game';
import { humByHand } from './hum';
import { foldName } from './names';
import { chooseFormat, throwInPlayOff } from './play-off';
import { enterResult, tookDeckels, tookLegOrGame } from './result';
import { nameStarter, rollOff } from './roll-off';
import { pass, playTurn } from './round';
import { join, leave, moveSeat, nameDangerMouse, rename } from './seating';
import { newGame, rematch } from './start';
import type { CommandOf, Game, Identify, Move, Played, Refusal, Start } from './types';
import { bookFoul } from './foul';

/** Applies a command: returns the next state and its events, or a refusal. `game` is null at an unused table. */
export function play(game: Game | null, command: Start | Move, identify: Identify = foldName): Played | Refusal {
  if (command.type === 'new-game') return newGame(command, identify, game);
  if (!game) return wrongPhase(game);
  // A table that is scored by whole rounds may still throw for who starts.
  const stays = command.type === 'pass' || (command.type === 'roll-off' && game.depth === 'rounds');
  const depth = stays ? game.depth : (traitsOf(command).depth ?? game.depth);
  return playIn(depth === game.depth ? game : { ...game, depth }, command, identify);
}

function playIn(game: Game, command: Move | CommandOf<'rematch'>, identify: Identify): Played | Refusal {
  switch (command.type) {
    case 'rematch':
      return rematch(game, command);
    case 'roll-off':
      return rollOff(game, command.die);
    case 'starter':
      return nameStarter(game, command.seat);
    case 'hand':
    case 'throw':
      return game.now.phase === 'play-off' ? throwInPlayOff(game, game.now.playOff, command) : playTurn(game, command);
    case 'turn':
    case 'stand':
    case 'cover':
      return playTurn(game, command);
    case 'cocked':
      return game.now.phase === 'over' ? wrongPhase(game) : { game, events: [{ type: 'cocked' }] };
    case 'hum':
      return humByHand(game);
    case 'bought':
      return markBought(game);
    case 'result':
      return enterResult(game, command);
    case 'took-deckels':
      return tookDeckels(game, command);
    case 'took-leg':
    case 'lost-game':
      return tookLegOrGame(game, command);
    case 'foul':
      return bookFoul(game, command.seat);
    case 'pass':
      return pass(game);
    case 'play-off':
      return chooseFormat(game, command);
    case 'join':
      return join(game, command, identify);
    case 'leave':
      return leave(game, command.seat);
    case 'rename':
      return rename(game, command, identify);
    case 'move':
      return moveSeat(game, command);
    case 'danger-mouse':
      return nameDangerMouse(game, command.seat);
    case 'adjust':
      return adjust(game, command);
    case 'penalty':
      return bookForfeit(game, command);
    case 'served':
      return serveForfeit(game, command);
  }
}
