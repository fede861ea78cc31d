import { traitsOf } from '../../engine/command';
import type { Faces } from '../../engine/types';
import type { GameView, TableView } from '../../engine/view';
import type { DiceStatus } from '../../protocol/dice';
import type { Role } from '../../protocol/roles';
import type { ScreenName } from '../../protocol/shows';
import type { HeatSummary } from '../../protocol/tournament';
import type { EntryMode, Venue } from '../../protocol/venue';
import type { Text } from '../../text';

/** The entry being typed. This is the only game state that a page owns. */
export interface Draft {
  readonly dice: Faces;
  readonly throws: number | null;
  /** Positions of the thrown dice to keep; null for the default, which keeps the ones. */
  readonly keep: readonly number[] | null;
}

export interface Scene<View extends TableView = TableView> {
  readonly table: number;
  readonly role: Role['kind'];
  readonly view: View;
  readonly venue: Venue;
  readonly device: DiceStatus | null;
  readonly text: Text;
  readonly mode: EntryMode;
  readonly page: ScreenName;
  readonly draft: Draft;
  /** The text in the prompt's name field. */
  readonly name: string;
}

export type GameScene = Scene<GameView>;

export function heatOf({ venue, table }: Scene): HeatSummary | undefined {
  return venue.event?.heats[table - 1];
}

/** Used to hide actions that the host would refuse from a phone. */
export function atThePc({ role }: Pick<Scene, 'role'>): boolean {
  return role === 'operator' || role === 'guest';
}

/** The table and game number, or nothing if this may be the only table. */
export function tableLabels(scene: Scene): string[] {
  const { table, text } = scene;
  const heat = heatOf(scene);
  // Until the next game starts, the board still shows the one that has been counted.
  const played = Math.max(0, (heat?.played ?? 0) - Number(scene.view.phase === 'over'));
  if (heat) return [text.event.table(table), text.event.game({ ...heat, played })];
  return table > 1 ? [text.event.table(table)] : [];
}

export function isPractice(view: TableView): boolean {
  return view.phase !== 'idle' && view.practice === true;
}

/** What undo would take back, in words. It passes over the computer's moves. */
export function undoneEntry({ view: { undo, players }, text }: Scene): string {
  if (!undo) return '';
  const byComputer =
    traitsOf(undo.command).depth === 'dice' && players.some(({ name, computer }) => computer && name === undo.name);
  return byComputer ? text.practice.lastChoice : text.entry(undo);
}
