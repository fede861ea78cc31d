import { entriesUpTo } from '../../../engine/entry';
import { firstRepeat } from '../../../engine/list';
import { foldName, MAX_NAME_LENGTH } from '../../../engine/names';
import type { Named } from '../../../engine/records/record';
import type { Timeline } from '../../../engine/timeline';
import type { Command, CommandOf, Entry, Player, Refusal, Unlinked } from '../../../engine/types';
import { viewOf, type TableView } from '../../../engine/view';
import type { Roster } from './roster';

// A journal keeps its original names. The roster's current names replace them, by id, only for display.

function renamed<Each extends Unlinked>(entry: Each, roster: Roster): Each {
  const { game, player } = entry;
  const today = (each: Player): Player => ({ ...each, name: roster.nameAt(game.players, each) });
  return { ...entry, game: { ...game, players: game.players.map(today) }, player: player && today(player) };
}

export function viewToday({ rev, latest, undone }: Timeline, roster: Roster): TableView {
  return viewOf({
    rev,
    latest: latest && renamed(latest, roster),
    undone: undone && { ...undone, entry: renamed(undone.entry, roster) },
  });
}

/** The game on the table with today's names in every entry. It is for reading, and not for playing on. */
export function gameToday({ rev, latest }: Timeline, roster: Roster): Timeline {
  const link = (earlier: Entry | null, entry: Entry): Entry => ({ ...renamed(entry, roster), earlier });
  return { rev, latest: latest && entriesUpTo(latest).reduce(link, null), undone: null };
}

export function seatsToday(view: TableView, roster: Roster): TableView {
  if (view.phase === 'idle') return view;
  return { ...view, players: view.players.map((each) => ({ ...each, name: roster.nameAt(view.players, each) })) };
}

/** A rematch has a journal of its own, which begins with today's names. */
export function beforeRematch(timeline: Timeline, roster: Roster): Timeline {
  return { ...timeline, latest: timeline.latest && renamed(timeline.latest, roster) };
}

/** The move in a command that gives someone a seat. */
function seatingIn(command: Command): CommandOf<'join' | 'rename'> | null {
  const move = command.type === 'correct' ? command.with : command;
  return move?.type === 'join' || move?.type === 'rename' ? move : null;
}

/**
 * A renamed player's old name is free on the roster but still taken in this game's journal.
 * So a newcomer of that name is stored as "Ben (2)". Returns that command and the newcomer, or null if not needed.
 */
export function toldApart(
  command: Command,
  { latest }: Timeline,
  roster: Roster,
  identify = roster.identify,
): { command: Command; newcomer: Named } | null {
  const move = seatingIn(command);
  if (!move || !latest) return null;
  const games = (command.type === 'correct' ? entriesUpTo(latest) : [latest]).map(({ game }) => game.players);
  const bearers = (name: string): Player[] => games.flat().filter((each) => foldName(each.name) === foldName(name));
  const newcomer = { id: identify(move.name), name: move.name };
  const gaveItUp = (each: Player): boolean => foldName(roster.nameAt([], each)) !== foldName(move.name);
  if (!bearers(move.name).some((each) => each.id !== newcomer.id && gaveItUp(each))) return null;

  const numbered = (number: number): string => {
    const suffix = ` (${number})`;
    const name = [...Array.from(move.name).slice(0, MAX_NAME_LENGTH - suffix.length), suffix].join('');
    return bearers(name).length > 0 ? numbered(number + 1) : name;
  };
  const apart = { ...move, name: numbered(2) };
  return { command: command.type === 'correct' ? { ...command, with: apart } : apart, newcomer };
}

/** The rules check the journal's names, so they would let a renamed player sit twice, once under the new name. */
export function seatedTwice(command: Command, before: Timeline, after: Timeline, roster: Roster): Refusal | null {
  if (!seatingIn(command) && command.type !== 'correct') return null;
  const twice = ({ latest }: Timeline): Player | undefined => firstRepeat(latest?.game.players ?? [], ({ id }) => id);
  const player = twice(after);
  return player && !twice(before) ? { code: 'name-taken', name: roster.nameAt([], player) } : null;
}
