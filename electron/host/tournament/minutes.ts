import path from 'node:path';
import { z } from 'zod';
import { obey } from '../../../engine/tournament/obey';
import type { Order, OrderOf } from '../../../engine/tournament/order';
import { begin, type Tournament } from '../../../engine/tournament/tournament';
import { keepCopy } from '../../files/durable';
import { isFailure } from '../failure';
import { JOURNAL_FORMAT } from '../journal/format';
import { Journal } from '../journal/journal';
import { isJournal, journalIn, namesIn } from '../journal/paths';
import { cutOff, Damage, readRows, valueOf } from '../journal/rows';
import type { Notify } from '../notices';
import { order } from '../schemas/order';

const head = z.object({ format: z.literal(JOURNAL_FORMAT), tournament: z.int() });
const line = z.object({ time: z.string(), order });

type TournamentJournal = Journal<z.infer<typeof head>, { readonly time: string; readonly order: Order }>;

function read(file: string): { journal: TournamentJournal; tournament: Tournament } {
  const [top, first, ...rest] = readRows(file);
  const [known, plan] = [top && valueOf(head, top), first && valueOf(line, first)?.order];
  if (!known || !first || plan?.type !== 'plan') throw new Damage({ file, number: 1, offset: 0 });
  const tournament = rest.reduce((before, row) => {
    const given = valueOf(line, row)?.order;
    const after = given && obey(before, given);
    if (!after || isFailure(after)) throw new Damage(row.place);
    return after;
  }, begin(plan.plan));
  const { end, text } = rest.at(-1) ?? first;
  return { journal: new Journal(file, known, end, !text.endsWith('\n')), tournament };
}

/** Keeps the tournaments' journals. Only the latest is ever read. Each write throws if the disk refuses. */
export class Minutes {
  readonly #folder: string;
  #journal: TournamentJournal | null = null;

  constructor(data: string) {
    this.#folder = path.join(data, 'tournaments');
  }

  restore(notify: Notify): Tournament | null {
    const latest = namesIn(this.#folder).filter(isJournal).sort().at(-1);
    if (latest === undefined) return null;
    try {
      const { journal, tournament } = read(path.join(this.#folder, latest));
      this.#journal = journal;
      return tournament;
    } catch (error) {
      if (!(error instanceof Damage)) throw error;
      const keptAt = keepCopy(error.place.file, 'damaged');
      cutOff(error.place);
      notify({ kind: 'tournament-damaged', line: error.place.number, keptAt });
      return this.restore(notify);
    }
  }

  open(order: OrderOf<'plan'>): void {
    const tournament = 1 + Math.max(0, ...namesIn(this.#folder).map((name) => parseInt(name, 10) || 0));
    const first = { time: new Date().toISOString(), order };
    this.#journal = Journal.create(journalIn(this.#folder, tournament), { format: JOURNAL_FORMAT, tournament }, first);
  }

  record(order: Order): void {
    if (!this.#journal) throw new RangeError('No tournament is open');
    this.#journal.append({ time: new Date().toISOString(), order });
  }
}
