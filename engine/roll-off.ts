import { startRound } from './cup';
import { withoutEvents, wrongPhase } from './game';
import { itemAt } from './list';
import { seated } from './players';
import { isRefusal } from './refusal';
import type { Face, Game, Phase, Played, Player, Refusal, Seat } from './types';

export function rollOffAmong(players: readonly Player[]): Phase {
  return { phase: 'roll-off', contenders: players.map((player) => player.key), rolled: [] };
}

export function rollOff(game: Game, die: Face): Played | Refusal {
  if (game.now.phase !== 'roll-off') return wrongPhase(game);
  const { contenders } = game.now;
  const rolled = [...game.now.rolled, die];
  if (rolled.length < contenders.length) return withoutEvents({ ...game, now: { ...game.now, rolled } });

  const top = Math.max(...rolled);
  const highest = contenders.filter((_, at) => rolled[at] === top);
  if (highest.length === 1) return withoutEvents(startRound(game, itemAt(highest, 0)));
  return withoutEvents({ ...game, now: { phase: 'roll-off', contenders: highest, rolled: [], tiedOn: top } });
}

export function nameStarter(game: Game, seat: Seat): Played | Refusal {
  if (game.now.phase !== 'roll-off') return wrongPhase(game);
  const starter = seated(game, seat);
  return isRefusal(starter) ? starter : withoutEvents(startRound(game, starter.key));
}
