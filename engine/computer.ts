import { isStart, traitsOf } from './command';
import { awaitsComputer } from './cup';
import { beats, rankedAs } from './hand';
import { usualKeep } from './keeping';
import { bestOption, type Play } from './odds/options';
import type { Timeline } from './timeline';
import { handShowing } from './turn';
import type { Command, Level, Roll } from './types';
import type { GameView } from './view';
import { diceAtCup, playerAtCup } from './view-at-cup';

/** Keeps ones, and stops on any named hand or once he is above someone. */
export function beginnersPlay(view: GameView): Play | null {
  const { legal, players, switches, toPlay } = view;
  const turn = diceAtCup(view);
  const own = handShowing(turn, switches);
  if (!own) return null;
  const ahead = players.some(
    ({ hand, built }, at) => at + 1 !== toPlay && hand && beats(own, { dice: hand, built }, switches),
  );
  const content = ahead || rankedAs(own, switches) !== 'number';
  if (legal.stand && content) return { move: 'stand', keep: [] };
  return legal.turn ? { move: 'turn', keep: [] } : { move: 'throw', keep: usualKeep(turn) };
}

const PLAYS: Readonly<Record<Level, (view: GameView) => Play | null>> = { expert: bestOption, beginner: beginnersPlay };

/** The command that a player of this level would give now, in a running game. He sees only the view. */
export function commandAt(view: GameView, level = playerAtCup(view)?.computer ?? 'expert'): Command | Roll {
  if (view.toPlay === null)
    return { type: 'play-off', format: view.legal['play-off']?.formats.includes('skip') ? 'skip' : 'dots' };
  const play = PLAYS[level](view);
  if (!play) return { type: 'roll' };
  return play.move === 'throw' ? { type: 'roll', keep: play.keep, back: play.back } : { type: play.move };
}

/**
 * Whether an undo or a redo must go on, since it stands between two moves of the computer's. Undo stops at the game's
 * start, and takes one step at a time where nobody else plays.
 */
export function mustGoOn({ latest, undone }: Timeline, type: 'undo' | 'redo'): boolean {
  if (!latest || !undone || !awaitsComputer(latest.game)) return false;
  if (latest.game.players.every(({ computer }) => computer) || (type === 'undo' && isStart(latest.command)))
    return false;
  return traitsOf(undone.entry.command).depth === 'dice';
}
