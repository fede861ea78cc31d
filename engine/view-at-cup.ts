import type { Turn } from './types';
import type { PlayerView, TableView } from './view';

export function playerAtCup(view: TableView): PlayerView | undefined {
  return view.players[(view.toPlay ?? 0) - 1];
}

/** The dice that lie before the player at the cup. A play-off is thrown afresh, whatever his turn ended on. */
export function diceAtCup(view: TableView): Pick<Turn, 'kept' | 'thrown'> {
  return (view.phase === 'play-off' ? null : playerAtCup(view)?.turn) ?? { kept: [], thrown: [] };
}

export function inMidTurn(view: TableView): boolean {
  const { kept, thrown } = diceAtCup(view);
  return kept.length + thrown.length > 0;
}
