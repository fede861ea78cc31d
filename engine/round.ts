import { currentTurn, termsFor, turnsOf } from './cup';
import { count } from './dice';
import { after, withoutEvents, wrongPhase } from './game';
import { isAus, isJulie, specialsFor } from './hand';
import { humFor } from './hum';
import { MIN_PLAYERS } from './limits';
import { settleHands } from './payment';
import { startPlayOff } from './play-off';
import { seatOf } from './players';
import { rank } from './ranking';
import { isRefusal } from './refusal';
import { diceShowing, handShowing, moveTurn, type TurnMove } from './turn';
import type { Game, GameEvent, Played, Refusal, Turn } from './types';

function eventsOf(game: Game, before: Turn, turn: Turn, move: TurnMove): GameEvent[] {
  const seat = seatOf(game, turn.key);
  if (move.type === 'turn') return [{ type: 'turned', seat, sixes: count(before.thrown, 6) - 1 }];
  const landed = 'dice' in move ? diceShowing(turn) : null;
  if (!landed) return [];
  const fell: GameEvent[] = before.state === 'covered' ? [{ type: 'lifted', seat }] : [];
  if (isAus(landed)) return [...fell, { type: 'aus', seat }];
  if (isJulie(landed, specialsFor(handShowing(turn, game.switches) ?? {}, game.switches)))
    return [...fell, { type: 'julie', seat }];
  return [...fell, ...humFor(game, landed)];
}

/** Moves on to the opening, a play-off or the payment, once nobody's entry is awaited. */
function carryOn(game: Game): Played {
  if (currentTurn(game)) return withoutEvents(game);
  const turns = turnsOf(game);
  if (turns.some((turn) => turn.state !== 'done')) return withoutEvents({ ...game, now: { phase: 'opening', turns } });
  const hands = rank(turns, game.switches);
  return startPlayOff(game) ?? settleHands(game, hands);
}

export function playTurn(game: Game, move: TurnMove): Played | Refusal {
  const { now } = game;
  const turn = currentTurn(game);
  if (!turn || (now.phase !== 'round' && now.phase !== 'opening')) return wrongPhase(game);
  const next = moveTurn(turn, termsFor(game, turn), move);
  if (isRefusal(next)) return next;
  const turns = now.turns.map((each) => (each === turn ? next : each));
  return after(eventsOf(game, turn, next, move), carryOn({ ...game, begun: true, now: { ...now, turns } }));
}

/** The player at the cup misses this round: his turn is taken out of it. */
export function pass(game: Game): Played | Refusal {
  const { now } = game;
  const turn = currentTurn(game);
  if (!turn || now.phase !== 'round') return wrongPhase(game);
  if (turn.state !== 'fresh') return { code: 'cannot-pass', why: 'thrown' };
  if (now.turns.length <= MIN_PLAYERS) return { code: 'cannot-pass', why: 'two-hands' };
  return carryOn({ ...game, now: { ...now, turns: now.turns.filter((each) => each !== turn) } });
}
