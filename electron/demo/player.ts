import { randomInt } from 'node:crypto';
import { toHand } from '../../engine/dice';
import { beats, classOf } from '../../engine/hand';
import { itemAt } from '../../engine/list';
import type { Command, Roll } from '../../engine/types';
import type { GameView, TableView } from '../../engine/view';
import { diceAtCup } from '../../engine/view-at-cup';

const NEW_GAME: Command = {
  type: 'new-game',
  rules: 'namibia',
  players: ['Anna', 'Ben', 'Cleo', 'Dirk'],
  house: { deckels: 13 },
};

function oneIn(times: number): boolean {
  return randomInt(times) === 0;
}

/** Keeps ones, turns sixes, and stops on any named hand or on one that is safe. */
function turnMove(view: GameView): Command | Roll {
  const { legal, standings, switches } = view;
  const turn = diceAtCup(view);
  if (legal.turn) return { type: 'turn' };
  if (legal.stand) {
    const hand = toHand([...turn.kept, ...turn.thrown]);
    const safe = standings.needs && !beats(standings.needs, hand, switches.specials);
    if (safe || classOf(hand, switches.specials) !== 'number') return { type: 'stand' };
  }
  return { type: 'roll' };
}

export function nextCommand(view: TableView): Command | Roll {
  if (view.phase === 'idle' || (view.phase === 'over' && !view.legal.rematch)) return NEW_GAME;
  if (view.phase === 'over') return { type: 'rematch' };
  if (view.toPlay === null) return { type: 'play-off', format: 'dots' };
  if (view.phase === 'roll-off' || view.phase === 'play-off') return { type: 'roll' };

  const [owed] = itemAt(view.players, view.toPlay - 1).owes;
  if (owed && oneIn(6)) return { type: 'served', seat: view.toPlay, reason: owed };
  return oneIn(40) ? { type: 'penalty', seat: view.toPlay, reason: 'dropped' } : turnMove(view);
}
