import type { Faces } from '../../engine/types';
import type { GameView, TableView } from '../../engine/view';
import type { DiceStatus } from '../../protocol/dice';
import type { Role } from '../../protocol/roles';
import type { ScreenName } from '../../protocol/shows';
import type { HeatSummary } from '../../protocol/tournament';
import type { EntryMode, Venue } from '../../protocol/venue';
import type { Text } from '../../text';

/** The digits being typed: all of the game that a page holds. */
export interface Draft {
  readonly dice: Faces;
  readonly throws: number | null;
  /** Which of the dice just thrown are set aside, by position; null for the usual, which is the ones. */
  readonly keep: readonly number[] | null;
}

/** What every page knows, and draws from. */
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
  /** What is in the prompt's field. */
  readonly name: string;
}

export type GameScene = Scene<GameView>;

/** How far this table has got in a tournament's round, if it is playing in one. */
export function heatOf({ venue, table }: Scene): HeatSummary | undefined {
  return venue.event?.heats[table - 1];
}

/** A phone is not offered what the host would refuse it. */
export function atThePc({ role }: Pick<Scene, 'role'>): boolean {
  return role === 'operator' || role === 'guest';
}

/** Which table this is, where there may be others. */
export function tableLabels(scene: Scene): string[] {
  const { table, text } = scene;
  const heat = heatOf(scene);
  // Until the next game starts, the board still shows the one that has been counted.
  const played = Math.max(0, (heat?.played ?? 0) - Number(scene.view.phase === 'over'));
  if (heat) return [text.event.table(table), text.event.game({ ...heat, played })];
  return table > 1 ? [text.event.table(table)] : [];
}
