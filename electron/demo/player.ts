import { randomInt } from 'node:crypto';
import { commandAt } from '../../engine/computer';
import { itemAt } from '../../engine/list';
import type { Command, Roll } from '../../engine/types';
import type { TableView } from '../../engine/view';

const NEW_GAME: Command = {
  type: 'new-game',
  rules: 'namibia',
  players: ['Anna', 'Ben', 'Cleo', 'Dirk'],
  house: { deckels: 13 },
};

function oneIn(times: number): boolean {
  return randomInt(times) === 0;
}

export function nextCommand(view: TableView): Command | Roll {
  if (view.phase === 'idle' || (view.phase === 'over' && !view.legal.rematch)) return NEW_GAME;
  if (view.phase === 'over') return { type: 'rematch' };
  if (view.toPlay === null) return { type: 'play-off', format: 'dots' };
  if (view.phase === 'roll-off' || view.phase === 'play-off') return { type: 'roll' };

  const [owed] = itemAt(view.players, view.toPlay - 1).owes;
  if (owed && oneIn(6)) return { type: 'served', seat: view.toPlay, reason: owed };
  return oneIn(40) ? { type: 'penalty', seat: view.toPlay, reason: 'dropped' } : commandAt(view, 'beginner');
}
