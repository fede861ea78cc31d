import { isAside, traitsOf } from './command';
import { entryView } from './entry';
import type { Entry, EntryView, Player } from './types';

/** An entry that changed the table without a throw. */
export interface ChangeView extends EntryView {
  /** For `leave` and `rename`: the player before the change. */
  readonly was: Pick<Player, 'name' | 'deckels' | 'legs'> | null;
  /** For `correct`: the round of the corrected entry, or 0 for the roll-off. */
  readonly round: number | null;
}

function isNoteOrAside({ command }: Entry): boolean {
  return isAside(command) || traitsOf(command).kind === 'note';
}

function roundCorrected(correction: Entry, replaces: number): number {
  let before = correction;
  while (before.rev >= replaces && before.earlier) before = before.earlier;
  const { now, roundsPlayed } = before.game;
  return now.phase === 'roll-off' ? 0 : roundsPlayed + (now.phase === 'over' ? 0 : 1);
}

/** The latest change, or null once play has continued. */
export function changeView(latest: Entry): ChangeView | null {
  let entry = latest;
  while (isNoteOrAside(entry) && entry.earlier) entry = entry.earlier;
  const { command, earlier } = entry;
  if (traitsOf(command).kind !== 'change' && command.type !== 'correct') return null;
  const was = command.type === 'leave' || command.type === 'rename' ? earlier?.game.players[command.seat - 1] : null;
  return {
    ...entryView(entry),
    was: was ? { name: was.name, deckels: was.deckels, legs: was.legs } : null,
    round: command.type === 'correct' ? roundCorrected(entry, command.replaces) : null,
  };
}
