import { findEntry, rework } from './correction';
import { entryView } from './entry';
import { isRefusal } from './refusal';
import { advance, type Timeline } from './timeline';
import type { Correction, EntryView, Misfit, Refusal, Seat } from './types';
import { viewOf, type TableView } from './view';

const MISFITS_NAMED = 3;

/** What a correction would do, before it is made. */
export interface Preview {
  readonly table: TableView;
  readonly replacement: EntryView | null;
  /** The first few later entries that would no longer fit, and how many there are in all. */
  readonly misfits: readonly Misfit[];
  readonly misfitCount: number;
}

export function previewOf({ rev, latest }: Timeline, correction: Correction): Preview | Refusal {
  const reworked = rework(latest, correction);
  if (isRefusal(reworked)) return reworked;
  const { last, replacement, misfits } = reworked;
  const table = viewOf({ rev, latest: last, undone: null });
  return {
    table,
    replacement: replacement && entryView(replacement),
    misfits: misfits.slice(0, MISFITS_NAMED),
    misfitCount: misfits.length,
  };
}

export function viewAfterLeave(timeline: Timeline, seat: Seat): TableView | Refusal {
  const advanced = advance(timeline, { type: 'leave', seat });
  return isRefusal(advanced) ? advanced : viewOf(advanced.timeline);
}

/** The table just before an entry, so that the entry can be typed again. */
export function viewBefore({ rev, latest }: Timeline, entryRev: number): TableView | Refusal {
  const entry = findEntry(latest, entryRev);
  return isRefusal(entry) ? entry : viewOf({ rev, latest: entry.earlier, undone: null });
}
