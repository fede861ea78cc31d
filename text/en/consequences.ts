import type { Consequence } from '../../engine/tournament/consequences';

type List = (names: string[]) => string;

const NAMES_TOLD = 5;

function sentence(what: Consequence, list: List, ahead: boolean): string {
  const names = 'names' in what ? what.names : [];
  const who = names.length > NAMES_TOLD ? `${names.length} people` : list([...names]);
  const [is, count] = ahead ? ['will be', 'will count'] : ['is', 'count'];
  switch (what.kind) {
    case 'entered':
      return `${ahead ? 'Will be entered' : 'Entered'}: ${who}.`;
    case 'already-entered':
      return `Entered already: ${who}. If this is someone else, use a different name.`;
    case 'team-changed':
      return `${what.name} ${ahead ? 'will move' : 'has moved'} from ${what.from ?? 'no team'} to ${what.to ?? 'no team'}.`;
    case 'seated':
      return `${ahead ? 'Will be entered' : 'Entered'} at table ${what.table}: ${who}.`;
    case 'late':
      return what.missed < what.of
        ? `Too late for ${what.missed} of the round’s ${what.of} games, which ${count} as lost: ${who}.`
        : `Too late to play in this round, whose games ${count} as lost: ${who}.`;
    case 'waiting':
      return `${ahead ? 'Will be on' : 'On'} the list, but without a seat until the next draw: ${who}. If a chair comes free, enter them again.`;
    case 'back':
      return `${ahead ? 'Will no longer be' : 'No longer'} withdrawn: ${who}.`;
    case 'struck-off':
      return `${who} ${is} taken off the list.`;
    case 'withdrawn':
      return `${who} ${is} withdrawn, and gets no place.`;
    case 'moved':
      return `${who} ${is} moved to table ${what.table}, to even out the tables.`;
    case 'now-through':
      return `${ahead ? 'Will go' : 'Now'} through: ${who}.`;
    case 'no-longer-through':
      return `${ahead ? 'Will no longer be' : 'No longer'} through: ${who}.`;
    case 'draw-cancelled':
      return `The draw ${is} taken back.`;
    case 'roll-off-due':
      return 'A tie must be rolled off before the next draw.';
    case 'podium-down':
      return `The podium ${is} taken down, until you announce the winners again.`;
    case 'hands-dropped':
      return `The hands entered for the round at table ${what.table} ${ahead ? 'will be' : 'are'} dropped.`;
    case 'game-forfeited':
      return `The game at table ${what.table} ${ahead ? 'will count' : 'counts'} as lost for the leaver. You can undo this until the table plays on.`;
    case 'game-restored':
      return `The game at table ${what.table} ${is} as it was before.`;
    case 'loss-stays':
      return `Any game that they left or missed at table ${what.table} still counts as lost.`;
    case 'game-uncounted':
      return `The game in progress at table ${what.table} ${ahead ? 'will no longer count' : 'no longer counts'}. Tell its players.`;
    case 'game-abandoned':
      return `The game in progress at table ${what.table} ${is} kept as abandoned.`;
  }
}

/** What an organiser's order would do, and what it has done. */
export const consequences = {
  ahead: (what: Consequence, list: List) => sentence(what, list, true),
  done: (what: Consequence, list: List) => sentence(what, list, false),
};
