import { startRound } from './cup';
import { after } from './game';
import { playerOf, playersIn, seatOf, withPlayer } from './players';
import type { Game, GameEvent, Key, Played } from './types';

function withoutFouls(game: Game): Game {
  return game.fouls ? { ...game, fouls: [] } : game;
}

export function endGame(game: Game, loser: Key | null): Played {
  return {
    game: { ...withoutFouls(game), now: { phase: 'over', loser, bought: false } },
    events: loser === null ? [] : [{ type: 'game-over', seat: seatOf(game, loser) }],
  };
}

export function withoutPiles(game: Game): Game {
  return { ...game, players: game.players.map((player) => ({ ...player, deckels: 0 })) };
}

export function takeLeg(game: Game, taker: Key): Played {
  const cleared = withoutFouls(withoutPiles(game));
  if (game.stage === 'final') return endGame(cleared, taker);

  const legs = playerOf(game, taker).legs + 1;
  const taken = withPlayer(cleared, taker, { legs });
  const leg: GameEvent = { type: 'leg', seat: seatOf(game, taker) };
  if (legs === game.switches.legs) return after([leg], endGame(taken, taker));
  if (game.stage === 1) return { game: startRound({ ...taken, stage: 2 }, taker), events: [leg] };

  const first = game.players.find((player) => player.legs > 0)?.key ?? taker;
  const final = startRound({ ...taken, stage: 'final' }, game.switches.finalStarter === 'first' ? first : taker);
  const seats = playersIn(final).map((player) => seatOf(final, player.key));
  return { game: final, events: [leg, { type: 'final', seats }] };
}

export function loserOf({ now }: Game): Key | null {
  return now.phase === 'over' ? now.loser : null;
}
