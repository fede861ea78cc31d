import { isPractice, tableLabels, type Scene } from '../link/scene';

/** At an event the table comes first, so that it is the last thing to be cut. */
export function titleOf(scene: Scene): string {
  const { venue, view, table, text } = scene;
  const place = tableLabels(scene);
  const sponsors = venue.onAir.sponsors.flatMap((each) => (each.table === table ? each.name : []));
  return [
    ...(venue.event && place.length > 1
      ? [...place, venue.event.title]
      : [venue.preferences.name ?? text.board.title, ...place]),
    ...(sponsors.length > 0 ? [text.onAir.presentedBy(text.list(sponsors))] : []),
    ...(isPractice(view) ? [text.practice.title] : []),
    ...(venue.demo ? [text.board.demo] : []),
  ].join(' · ');
}
