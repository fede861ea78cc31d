import { linesOf, reversedIn, type BookEntry, type BookLine } from '../../../engine/club/book';
import type { Failure } from '../../../protocol/failure';
import { exists } from '../../files/disk';
import type { Broadcast } from '../broadcast';
import type { DataFolder } from '../folder/data-folder';
import { Journal } from '../journal/journal';
import type { Notices } from '../notices';
import type { SettingsStore } from '../settings/store';
import { BOOK_HEAD, bookFile, readBook } from './book-file';

interface Open {
  readonly lines: BookLine[];
  journal: Journal<object, object> | null;
  /** Also counts lines that can't be read, so that no number is given out twice. */
  last: number;
}

/** The club's journal: its tariffs, its money and its past. It is read on first use, and made by the first entry. */
export class Book {
  #open: Open | null = null;

  constructor(
    private readonly folder: DataFolder,
    private readonly settings: SettingsStore,
    private readonly notices: Notices,
    private readonly broadcast: Broadcast,
  ) {}

  get lines(): readonly BookLine[] {
    return this.#opened().lines;
  }

  /** At the start, and when the files have been replaced. */
  load(): void {
    this.#open = null;
    if (this.settings.current.hasBook && !exists(bookFile(this.folder.path)))
      this.notices.add({ kind: 'book-missing' });
  }

  /** Nothing is charged while the venue has no currency. The tariff is kept for its return. */
  followCurrency(): Failure | null {
    const paused = this.settings.current.preferences.currency === null;
    const was = linesOf(this.lines, 'pause').at(-1)?.entry.paused ?? false;
    return paused !== was && linesOf(this.lines, 'tariff').length > 0 ? this.add({ type: 'pause', paused }) : null;
  }

  add(entry: BookEntry): Failure | null {
    const failure = this.folder.write(() => {
      const open = this.#opened();
      const line = { number: open.last + 1, time: Date.now(), entry };
      const stored = { ...line, time: new Date(line.time).toISOString() };
      if (open.journal) open.journal.append(stored, this.notices.add);
      else open.journal = Journal.create<object, object>(bookFile(this.folder.path), BOOK_HEAD, stored);
      open.lines.push(line);
      open.last++;
    });
    if (failure) return failure;
    this.broadcast.push({ kind: 'records' });
    // The entry stands even if this fails, and the next one tries again.
    if (!this.settings.current.hasBook) this.notices.failed(this.settings.save({ hasBook: true }));
    return null;
  }

  reverse(number: number): Failure | null {
    const { type } = this.lines.find((line) => line.number === number)?.entry ?? {};
    const stands = (type === 'money' || type === 'past') && !reversedIn(this.lines).has(number);
    return stands ? this.add({ type: 'reverse', of: number }) : { code: 'cannot-book', why: 'no-entry' };
  }

  #opened(): Open {
    this.folder.assertNotReplacing();
    if (this.#open) return this.#open;
    const { lines, damaged, bytes, end } = readBook(this.folder.path);
    const journal = end > 0 ? new Journal<object, object>(bookFile(this.folder.path), BOOK_HEAD, bytes, end) : null;
    return (this.#open = {
      lines,
      journal,
      last: lines.reduce((most, { number }) => Math.max(most, number), 0) + damaged,
    });
  }
}
