import { currentTurn } from './cup';
import { count } from './dice';
import type { Entry, Turn } from './types';

/** The states of the current turn, starting from the last one with no dice set aside. */
function turnSoFar(latest: Entry): Turn[] {
  const turns: Turn[] = [];
  for (let entry: Entry | null = latest; entry && turns[0]?.kept.length !== 0; entry = entry.earlier) {
    const turn = currentTurn(entry.game);
    if (!turn || turn.key !== (turns[0] ?? turn).key) break;
    if (turn !== turns[0]) turns.unshift(turn);
  }
  return turns;
}

/**
 * The red die's index among the kept, then the thrown, dice of the player at the cup. While it is being thrown,
 * it is the first die entered. It counts as set aside only if no other die could have been.
 */
export function redDieAt(latest: Entry): number {
  const turns = turnSoFar(latest);
  for (const [at, before] of turns.entries()) {
    const [face] = before.thrown;
    const setAside = turns[at + 1]?.kept.slice(before.kept.length) ?? [];
    if (face && count(setAside, face) >= count(before.thrown, face)) return before.kept.length + setAside.indexOf(face);
  }
  return turns.at(-1)?.kept.length ?? 0;
}
