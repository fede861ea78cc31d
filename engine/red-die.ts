import { currentTurn } from './cup';
import { count } from './dice';
import type { Entry, Turn } from './types';

/** The states that the turn at the cup has gone through, back to when nothing was set aside. */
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
 * Where the red die lies among the kept and then the thrown dice of the player at the cup. It is the first die entered
 * for as long as it is thrown, and it is taken to be set aside only when no other die could have been.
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
