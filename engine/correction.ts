import { entriesUpTo, entryView, isMoveEntry, roundOf, type MoveEntry } from './entry';
import { wrongPhase } from './game';
import { loserOf } from './leg';
import { seatOf } from './players';
import { playOn, Refit } from './refit';
import { isRefusal } from './refusal';
import { reversalOf } from './reversal';
import type { Correction, Entry, Game, GameEvent, Identify, Misfit, Player, Refusal } from './types';

export interface Reworked {
  readonly last: Entry;
  readonly old: Entry;
  readonly replacement: Entry | null;
  /** The later entries that no longer fit, and are left out of `last`. */
  readonly misfits: readonly Misfit[];
}

export function findEntry(latest: Entry | null, rev: number): MoveEntry | Refusal {
  if (!latest) return wrongPhase(null);
  const found = entriesUpTo(latest)
    .filter(isMoveEntry)
    .find((entry) => entry.rev === rev && entry.mark !== 'implied');
  return found ?? { code: 'no-such-entry', rev };
}

/** Replaces or removes one entry, then replays the later entries. */
export function rework(latest: Entry | null, correction: Correction, identify?: Identify): Reworked | Refusal {
  const old = findEntry(latest, correction.replaces);
  if (isRefusal(old)) return old;
  const replacement = correction.with && playOn(old.earlier, old.rev, correction.with, identify);
  if (replacement && isRefusal(replacement)) return replacement;

  const refit = new Refit(replacement ? { ...replacement, mark: 'corrected' } : old.earlier, old, correction);
  const moves = entriesUpTo(latest ?? old).filter(isMoveEntry);
  const misfits: Misfit[] = [];
  for (const entry of moves.slice(moves.indexOf(old) + 1)) {
    // Entries added by an earlier correction are kept if they fit, and dropped silently otherwise.
    const implied = entry.mark === 'implied';
    if (implied && correction.later === 'in-order') continue;
    if (!refit.add(entry) && !implied) misfits.push({ ...entryView(entry), round: roundOf(entry) });
  }
  return { last: refit.last, old, replacement, misfits };
}

function seatedLoser(game: Game): Player | undefined {
  return game.players.find(({ key }) => key === loserOf(game));
}

/** A correction doesn't repeat old events. It only announces a changed loser. */
function eventsOf(before: Entry, { game }: Entry): GameEvent[] {
  const loser = seatedLoser(game);
  return !loser || loser.id === seatedLoser(before.game)?.id
    ? []
    : [{ type: 'game-over', seat: seatOf(game, loser.key) }];
}

export function correct(latest: Entry | null, rev: number, command: Correction, identify?: Identify): Entry | Refusal {
  if (!latest) return wrongPhase(null);
  const reworked = rework(latest, command, identify);
  if (isRefusal(reworked)) return reworked;
  const { last, old, replacement, misfits } = reworked;
  const { player } = replacement ?? old;
  const [first] = misfits;
  if (first && !command.drop) return { code: 'no-longer-fits', first, count: misfits.length };
  const { game, startedAt } = last;
  const reversal = reversalOf(old.rev, latest, last);
  return { rev, command, player, game, events: eventsOf(latest, last), startedAt, earlier: last, reversal };
}
