import { positionsOf } from '../../engine/dice';
import { usualKeep } from '../../engine/keeping';
import type { Faces } from '../../engine/types';
import type { TableView } from '../../engine/view';
import type { Draft } from '../link/scene';

export const BLANK: Draft = { dice: [], throws: null, keep: null };

export function isBlank({ dice, throws, keep }: Draft): boolean {
  return dice.length === 0 && throws === null && keep === null;
}

export function rubOut(draft: Draft): Draft {
  return draft.dice.length > 0 ? { ...draft, dice: draft.dice.slice(0, -1) } : BLANK;
}

/** Positions beyond `thrown` stand for dice that were set aside, and go back in the cup. */
export function keptPositions(draft: Draft, thrown: Faces): readonly number[] {
  return draft.keep ?? positionsOf(usualKeep({ kept: [], thrown }), thrown);
}

/** Identifies the entry the table is waiting for. When it changes, digits typed so far no longer apply. */
export function awaitedEntry(view: TableView): string {
  if (view.phase === 'idle') return 'idle';
  const { phase, round, toPlay, rollOff, playOff, players } = view;
  return JSON.stringify([phase, round, toPlay, rollOff, playOff, players.map(({ id, turn }) => [id, turn])]);
}
