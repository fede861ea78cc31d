import { MAX_THROWS } from './limits';
import { itemAt, startingAt } from './list';
import { isIn, playerOf, playersIn } from './players';
import { rank } from './ranking';
import { freshTurn, type Terms } from './turn';
import type { Game, Key, Player, PlayOff, Turn } from './types';

export function startRound(game: Game, starter: Key): Game {
  const first = game.players.findIndex((player) => player.key === starter);
  const order = startingAt(game.players, first).filter((player) => isIn(game, player));
  return { ...game, now: { phase: 'round', turns: order.map((player) => freshTurn(player.key)) } };
}

export function turnsOf({ now }: Game): readonly Turn[] {
  return 'turns' in now ? now.turns : [];
}

/** Whether a round is waiting for its first entry. */
export function isBetweenRounds(game: Game): boolean {
  return turnsOf(game)[0]?.state === 'fresh';
}

function isUnderWay({ state }: Turn): boolean {
  return state === 'fresh' || state === 'showing' || state === 'turned';
}

/** The turn that awaits an entry. */
export function currentTurn({ now }: Game): Turn | undefined {
  if (now.phase === 'round') return now.turns.find(isUnderWay);
  if (now.phase === 'opening') return now.turns.find((turn) => turn.state !== 'done');
  return undefined;
}

/** The number of throws the starter used, once he has finished. */
export function limitOf(game: Game): number | null {
  const [starter] = turnsOf(game);
  return !starter || (game.now.phase === 'round' && isUnderWay(starter)) ? null : starter.throws;
}

export function termsFor(game: Game, turn: Turn): Terms {
  const turns = turnsOf(game);
  return {
    switches: game.switches,
    limit: limitOf(game) ?? MAX_THROWS,
    starter: turn.key === itemAt(turns, 0).key,
    opening: game.now.phase === 'opening',
    bestSoFar: rank(turns, game.switches)[0] ?? null,
  };
}

/** The players now throwing in a play-off: those tied for the best undecided place. */
export function tiedPlayers({ places }: PlayOff): readonly Key[] {
  return places.find((place) => place.length > 1) ?? [];
}

/** The player whose entry is expected next. */
export function atTheCup(game: Game): Key | null {
  const { now } = game;
  if (now.phase === 'roll-off') return now.contenders[now.rolled.length] ?? null;
  if (now.phase === 'play-off' && now.playOff.format)
    return tiedPlayers(now.playOff)[now.playOff.thrown.length] ?? null;
  return currentTurn(game)?.key ?? null;
}

/** Whether a player who is in has passed this round. */
export function hasPassed(game: Game, player: Player): boolean {
  const turns = turnsOf(game);
  return turns.length > 0 && isIn(game, player) && turns.every(({ key }) => key !== player.key);
}

/** Those who are in and have not passed, in seat order. */
export function playersInRound(game: Game): Player[] {
  return playersIn(game).filter((player) => !hasPassed(game, player));
}

/** The computer picks a play-off's format only if no human is in it. */
export function awaitsComputer(game: Game): boolean {
  const { now } = game;
  const key = atTheCup(game);
  const awaited = key !== null ? [key] : now.phase === 'play-off' ? tiedPlayers(now.playOff) : [];
  return awaited.length > 0 && awaited.every((each) => playerOf(game, each).computer);
}
