import { hasPassed, isBetweenRounds, startRound, turnsOf } from './cup';
import { withoutEvents } from './game';
import { endGame } from './leg';
import { MIN_PLAYERS } from './limits';
import { insertAt, itemAt, startingAt } from './list';
import { isFinalist, isIn, seated, seatOf, withPlayer } from './players';
import { isRefusal } from './refusal';
import { rollOffAmong } from './roll-off';
import { lineUpRefusal } from './start';
import type { CommandOf, Game, Identify, Played, Player, Refusal, Seat } from './types';
import { withoutVoidFouls } from './foul';

/** Seats may be taken while no dice of a round are on the table. */
export function seatsAreOpen(game: Game): boolean {
  return turnsOf(game).length === 0 || isBetweenRounds(game);
}

/** Replaces the players, and restarts the roll-off or the round. */
function reseat(game: Game, players: readonly Player[]): Game {
  const next = { ...game, players };
  if (game.now.phase === 'over') return next;
  if (game.now.phase === 'roll-off') return { ...next, now: rollOffAmong(players) };

  const fromStarter = startingAt(game.players, seatOf(game, itemAt(turnsOf(game), 0).key) - 1);
  const stillHere = fromStarter.filter((player) => players.includes(player));
  const restarted = startRound(next, itemAt(stillHere, 0).key);
  // Whoever has passed is still away, as long as two hands remain.
  const away = game.players.filter((player) => hasPassed(game, player)).map(({ key }) => key);
  const turns = turnsOf(restarted).filter(({ key }) => !away.includes(key));
  const { now } = restarted;
  return now.phase === 'round' && turns.length >= MIN_PLAYERS ? { ...restarted, now: { ...now, turns } } : restarted;
}

export function join(game: Game, command: CommandOf<'join'>, identify: Identify): Played | Refusal {
  const { players, nextKey } = game;
  const { name, seat = players.length + 1 } = command;
  if (!seatsAreOpen(game)) return { code: 'cannot-join' };
  if (seat > players.length + 1) return { code: 'no-such-seat', seat };
  const refusal = lineUpRefusal([...players.map((player) => player.name), name], game.switches.maxPlayers);
  if (refusal) return refusal;

  const newcomer: Player = { key: nextKey, id: identify(name), name, deckels: 0, legs: 0, owes: [] };
  return withoutEvents(reseat({ ...game, nextKey: nextKey + 1 }, insertAt(players, seat - 1, newcomer)));
}

function concede(game: Game, finalist: Player): Played {
  const ended = endGame(withPlayer(game, finalist.key, { deckels: 0 }), finalist.key);
  const { now } = ended.game;
  return now.phase === 'over' ? { ...ended, game: { ...ended.game, now: { ...now, left: true } } } : ended;
}

export function leave(game: Game, seat: Seat): Played | Refusal {
  const leaver = seated(game, seat);
  if (isRefusal(leaver)) return leaver;
  const players = game.players.filter((player) => player !== leaver);
  if (game.now.phase === 'over') return withoutEvents({ ...game, players });
  if (isFinalist(game, leaver)) return concede(game, leaver);
  if (players.length < MIN_PLAYERS) return endGame({ ...game, players }, null);

  const staged: Game = leaver.legs > 0 ? { ...game, stage: 1 } : game;
  return withoutEvents(withoutVoidFouls(isIn(game, leaver) ? reseat(staged, players) : { ...staged, players }));
}

export function moveSeat(game: Game, { seat, to }: CommandOf<'move'>): Played | Refusal {
  const mover = seated(game, seat);
  if (isRefusal(mover)) return mover;
  if (to > game.players.length) return { code: 'no-such-seat', seat: to };
  if (!seatsAreOpen(game)) return { code: 'cannot-join' };
  return withoutEvents(
    reseat(
      game,
      insertAt(
        game.players.filter((player) => player !== mover),
        to - 1,
        mover,
      ),
    ),
  );
}

/** The seat passes to whoever has the new name, so that "Player 2" can become a regular, and a friend can take over from the computer. */
export function rename(game: Game, { seat, name }: CommandOf<'rename'>, identify: Identify): Played | Refusal {
  const player = seated(game, seat);
  if (isRefusal(player)) return player;
  const others = game.players.filter((other) => other !== player).map((other) => other.name);
  return (
    lineUpRefusal([...others, name], Infinity) ??
    withoutEvents(
      withPlayer(game, player.key, { id: identify(name), name, ...(player.computer && { computer: undefined }) }),
    )
  );
}

export function nameDangerMouse(game: Game, seat: Seat | null): Played | Refusal {
  const player = seat === null ? null : seated(game, seat);
  return player && isRefusal(player) ? player : withoutEvents({ ...game, dangerMouse: player?.key ?? null });
}
