import type { HeatSummary } from '../../electron/host/tournament/messages';
import type { Scene } from '../keys/prompt';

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
