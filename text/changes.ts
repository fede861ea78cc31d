import type { Player } from '../engine/types';
import type { Text } from '.';

type Holding = Pick<Player, 'id' | 'name' | 'deckels' | 'legs'>;

/** A line for each pile and each count of legs that differs. */
export function holdingChanges({ corrections }: Text, before: readonly Holding[], after: readonly Holding[]): string[] {
  return after.flatMap(({ id, name, deckels, legs }) => {
    const was = before.find((player) => player.id === id) ?? { deckels: 0, legs: 0 };
    return [
      ...(was.deckels === deckels ? [] : [corrections.pileChange(name, was.deckels, deckels)]),
      ...(was.legs === legs ? [] : [corrections.legChange(name, was.legs, legs)]),
    ];
  });
}
