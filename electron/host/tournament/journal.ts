import path from 'node:path';
import { z } from 'zod';
import { applyOrder } from '../../../engine/tournament/apply-order';
import type { Order, OrderOf } from '../../../engine/tournament/order';
import { begin, TOURNAMENT_FORMAT, type Tournament } from '../../../engine/tournament/tournament';
import { isFailure } from '../../../protocol/failure';
import { namesIn, readFile } from '../../files/disk';
import { Journal } from '../journal/journal';
import { journalIn, journalsIn } from '../journal/paths';
import { recovering, setAside } from '../journal/recover';
import { JournalDamage, rowsOf, valueOf, type JournalRow } from '../journal/rows';
import type { Notify } from '../notices';
import { order } from './format';

const head = z.object({ format: z.int().min(1).max(TOURNAMENT_FORMAT), tournament: z.int() });
const line = z.object({ time: z.string(), order });

type OpenJournal = Journal<z.infer<typeof head>, { readonly time: string; readonly order: Order }>;

function openingOf([top, first]: readonly JournalRow[]): { known: z.infer<typeof head>; plan: OrderOf<'plan'> } | null {
  const [known, plan] = [top && valueOf(head, top), first && valueOf(line, first)?.order];
  return known && plan?.type === 'plan' ? { known, plan } : null;
}

export function holdsTournament(file: string, bytes: Buffer): boolean {
  return openingOf(rowsOf(file, bytes, TOURNAMENT_FORMAT, 2).rows) !== null;
}

function folderIn(data: string): string {
  return path.join(data, 'tournaments');
}

/** Oldest first. */
export function tournamentJournals(data: string): string[] {
  return journalsIn(folderIn(data)).map((number) => journalIn(folderIn(data), number));
}

/** The results that organisers entered, read without replaying the journal. */
export function resultsIn(file: string): OrderOf<'result'>[] {
  return rowsOf(file, readFile(file), TOURNAMENT_FORMAT).rows.flatMap((row) => {
    const given = row.text.includes('"result"') ? valueOf(line, row)?.order : undefined;
    return given?.type === 'result' ? [given] : [];
  });
}

function read(file: string): { journal: OpenJournal; tournament: Tournament } {
  const bytes = readFile(file);
  const { rows } = rowsOf(file, bytes, TOURNAMENT_FORMAT);
  const opening = openingOf(rows);
  if (!opening) throw new JournalDamage({ file, number: 1, offset: 0 });
  const tournament = rows.slice(2).reduce(
    (before, row) => {
      const given = valueOf(line, row)?.order;
      const after = given && applyOrder(before, given);
      if (!after || isFailure(after)) throw new JournalDamage(row.place);
      return after;
    },
    begin(opening.plan.plan, opening.known.format),
  );
  return { journal: new Journal(file, opening.known, bytes, rows.at(-1)?.end), tournament };
}

/** Keeps the tournaments' journals. Only the latest is ever played again. Each write throws if the disk refuses. */
export class TournamentJournal {
  readonly #folder: string;
  #journal: OpenJournal | null = null;

  constructor(
    data: string,
    private readonly notify: Notify,
  ) {
    this.#folder = folderIn(data);
  }

  restore(): Tournament | null {
    const readLatest = (): ReturnType<typeof read> | null => {
      const latest = journalsIn(this.#folder).at(-1);
      return latest === undefined ? null : read(journalIn(this.#folder, latest));
    };
    const found = recovering(readLatest, (place) =>
      this.notify({ kind: 'tournament-damaged', line: place.number, keptAt: setAside(place, 'damaged') }),
    );
    this.#journal = found?.journal ?? null;
    return found?.tournament ?? null;
  }

  open(order: OrderOf<'plan'>): void {
    const tournament =
      1 + Math.max(0, ...namesIn(this.#folder).map((name) => Number(/^(\d{6})\.jsonl/.exec(name)?.[1] ?? 0)));
    const first = { time: new Date().toISOString(), order };
    this.#journal = Journal.create(
      journalIn(this.#folder, tournament),
      { format: TOURNAMENT_FORMAT, tournament },
      first,
    );
  }

  record(order: Order): void {
    if (!this.#journal) throw new RangeError('No tournament is open');
    this.#journal.append({ time: new Date().toISOString(), order }, this.notify);
  }
}
