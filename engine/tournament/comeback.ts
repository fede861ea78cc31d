import { traitsOf } from '../command';
import { rework } from '../correction';
import { isRefusal } from '../refusal';
import type { Command, Correction, Entry } from '../types';
import type { Id } from './tournament';

/** Null if removing the entry would drop any later entry other than `bought`. */
function strikeOut(latest: Entry, replaces: number): Correction | null {
  const correction = { type: 'correct', replaces, with: null } as const;
  const reworked = rework(latest, correction);
  if (isRefusal(reworked) || reworked.misfits.some(({ command }) => command.type !== 'bought')) return null;
  return reworked.misfits.length > 0 ? { ...correction, drop: true } : correction;
}

/** The command that reverses a returning player's `leave`. Null if the game has continued without him. */
export function comeback(here: readonly Id[], latest: Entry | null): Command | null {
  for (let entry = latest; latest && entry; entry = entry.earlier) {
    const { command, player, rev } = entry;
    if (command.type === 'leave' && player && here.includes(player.id))
      return entry === latest ? { type: 'undo' } : strikeOut(latest, rev);
    const { kind } = traitsOf(command);
    const comesOrGoes = command.type === 'join' || command.type === 'leave';
    if (kind === 'start' || kind === 'play' || (kind === 'change' && !comesOrGoes)) break;
  }
  return null;
}
