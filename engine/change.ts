import { isAside, type Command } from './command';
import { entryView, type Entry, type EntryView } from './entry';
import type { Player } from './game';

const CHANGES: readonly Command['type'][] = ['join', 'leave', 'rename', 'move', 'adjust', 'correct'];

/** An entry that changed the table without a throw. */
export interface ChangeView extends EntryView {
  /** Who sat in the seat of a `leave` or a `rename`, as he was before it. */
  readonly was: Pick<Player, 'name' | 'deckels' | 'legs'> | null;
  /** The round that a `correct` reached back to; 0 for the roll-off. */
  readonly round: number | null;
}

function leavesNewsAlone({ command }: Entry): boolean {
  return isAside(command) || command.type === 'bought' || command.type === 'danger-mouse';
}

function roundCorrected(correction: Entry, replaces: number): number {
  let before = correction;
  while (before.rev >= replaces && before.earlier) before = before.earlier;
  const { now, roundsPlayed } = before.game;
  return now.phase === 'roll-off' ? 0 : roundsPlayed + (now.phase === 'over' ? 0 : 1);
}

/** The latest change, until play goes on. */
export function changeView(latest: Entry): ChangeView | null {
  let entry = latest;
  while (leavesNewsAlone(entry) && entry.earlier) entry = entry.earlier;
  const { command, earlier } = entry;
  if (!CHANGES.includes(command.type)) return null;
  const was = command.type === 'leave' || command.type === 'rename' ? earlier?.game.players[command.seat - 1] : null;
  return {
    ...entryView(entry),
    was: was ? { name: was.name, deckels: was.deckels, legs: was.legs } : null,
    round: command.type === 'correct' ? roundCorrected(entry, command.replaces) : null,
  };
}
