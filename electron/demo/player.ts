import { randomInt } from 'node:crypto';
import type { Command } from '../../engine/command';
import { FACES, toHand, type Face } from '../../engine/dice';
import { diceInCup, usualKeep } from '../../engine/keeping';
import { itemAt } from '../../engine/list';
import { beats, classOf } from '../../engine/hand';
import type { GameView, TableView } from '../../engine/view';

const NEW_GAME: Command = {
  type: 'new-game',
  rules: 'namibia',
  players: ['Anna', 'Ben', 'Cleo', 'Dirk'],
  house: { deckels: 13 },
};

function die(): Face {
  return itemAt(FACES, randomInt(FACES.length));
}

function oneIn(times: number): boolean {
  return randomInt(times) === 0;
}

/** Keeps ones, turns sixes, and stops on any named hand or on one that is off the bottom. */
function turnMove({ legal, players, toPlay, standings, switches }: GameView): Command {
  const turn = players[(toPlay ?? 0) - 1]?.turn ?? { kept: [], thrown: [] };
  if (legal.turn) return { type: 'turn' };
  if (legal.stand) {
    const hand = toHand([...turn.kept, ...turn.thrown]);
    const safe = standings.needs && !beats(standings.needs, hand, switches.specials);
    if (safe || classOf(hand, switches.specials) !== 'number') return { type: 'stand' };
  }
  const keep = usualKeep(turn);
  return { type: 'throw', keep, dice: Array.from({ length: diceInCup(turn, keep) }, die) };
}

/** What a table of middling players does next. */
export function nextCommand(view: TableView): Command {
  if (view.phase === 'idle' || (view.phase === 'over' && !view.legal.rematch)) return NEW_GAME;
  if (view.phase === 'over') return { type: 'rematch' };
  if (view.phase === 'roll-off') return { type: 'roll-off', die: die() };
  if (view.toPlay === null) return { type: 'play-off', format: 'dots' };
  if (view.phase === 'play-off') return { type: 'hand', dice: [die(), die(), die()] };

  const [owed] = itemAt(view.players, view.toPlay - 1).owes;
  if (owed && oneIn(6)) return { type: 'served', seat: view.toPlay, reason: owed };
  return oneIn(40) ? { type: 'penalty', seat: view.toPlay, reason: 'dropped' } : turnMove(view);
}
