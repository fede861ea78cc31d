import { setImmediate as nextTurn } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { isStart } from '../../../engine/command';
import type { Replaced } from '../../../protocol/backup';
import type { Failure } from '../../../protocol/failure';
import { causes } from '../../../text/causes';
import { logLines } from '../../../text/log-lines';
import { orWarn } from '../../files/disk';
import { keepCopy, moveAside } from '../../files/durable';
import { causeOf, notSaved } from '../../files/errors';
import type { NamedBytes } from '../../files/zip';
import type { Broadcast } from '../broadcast';
import { journalOf, journalPath } from '../journal/paths';
import { JournalDamage } from '../journal/rows';
import { NAMED_IN_NOTICE } from '../notices';
import { Queue } from '../queue';
import { lastRev, readJournal } from '../tables/journal/read';
import { findLostGames, type LostGame } from '../tables/journal/survey';
import type { Veto } from '../tables/table';
import { filesOf } from './read';
import { floorsFor, type Replacement } from './replacement';
import { Staging } from './staging';
import type { Stores } from './stores';

interface Copy {
  readonly loss: LostGame;
  readonly backup: string;
}

/** The longest that the survey may block a key press. */
const SLICE_MS = 3;

function pathOf({ table, game }: LostGame): string {
  return journalPath(table, game);
}

/** Compares `rev`s to check that it is the same game, since game numbers can be reused after a restore. */
function isBetterCopy(loss: LostGame, { path, bytes }: NamedBytes): boolean {
  try {
    const stored = readJournal(path, bytes);
    const isSame = [loss.first, loss.last].some((rev) => rev === 0 || stored.lines.some((line) => line.rev === rev));
    return isSame && (lastRev(stored) > loss.legible || lastRev(stored) >= Math.max(loss.last, loss.legible));
  } catch (error) {
    if (error instanceof JournalDamage) return false;
    throw error;
  }
}

/** Notices games that have gone missing or been damaged, and fetches them from the kept backups. */
export class LostGames {
  /** The result of the last `look`, including games that were given up. */
  losses: readonly LostGame[] = [];
  #fetchable: readonly Copy[] = [];
  /** Backups that could not be read, and so may hold lost games. */
  #unread = new Set<string>();
  readonly #looks = new Queue();

  constructor(
    private readonly stores: Stores,
    private readonly replacement: Replacement,
    private readonly broadcast: Broadcast,
  ) {}

  /** These hold a lost game, or may, and so must not be pruned. */
  get backupsNeeded(): string[] {
    return [...this.#fetchable.map(({ backup }) => backup), ...this.#unread];
  }

  /** Refuses entries in a game that can still be fetched, or the one before it: they would conflict with the copy. */
  vetoAt(table: number): Veto {
    return ({ before: { latest }, command }) => {
      const isAwaited = ({ loss }: Copy): boolean =>
        loss.table === table && loss.last >= (latest?.startedAt ?? Infinity);
      return !isStart(command) && this.#fetchable.some(isAwaited) ? { code: 'game-lost' } : null;
    };
  }

  get #open(): LostGame[] {
    return this.losses.filter(({ givenUp }) => !givenUp);
  }

  look(): Promise<void> {
    return this.#looks.run(async () => {
      const losses = await this.#survey();
      if (!losses) return;
      const changed = !isDeepStrictEqual(losses, this.losses);
      this.losses = losses;
      if (changed) this.broadcast.push({ kind: 'records' });
      if (changed || this.#unread.size > 0) {
        const fetchable: Copy[] = [];
        for await (const { loss, backup } of this.#copies()) fetchable.push({ loss, backup });
        this.#fetchable = fetchable;
      }
      const games = this.#open.map(({ game }) => game).sort((a, b) => a - b);
      const first = games.slice(0, NAMED_IN_NOTICE);
      const notice = { kind: 'games-lost', first, count: games.length, kept: this.#fetchable.length } as const;
      this.stores.notices.setCondition('games-lost', games.length > 0 ? notice : null);
    });
  }

  /** A damaged journal is copied before it is replaced. */
  async fetch(): Promise<Replaced | Failure> {
    const { folder, tables, notices } = this.stores;
    const staging = new Staging(folder.path, 'fetch');
    let found: (LostGame & { readonly reaches: number })[] = [];
    const prepare = async (): Promise<() => void> => {
      found = [];
      await this.look();
      staging.begin();
      for await (const { loss, file } of this.#copies()) {
        await staging.add(file.path, file.bytes);
        found.push({ ...loss, reaches: lastRev(readJournal(file.path, file.bytes)) });
      }
      if (found.length === 0) throw new Error(causes.noBetterCopy);
      return () => {
        for (const { table, game, legible } of found.filter(({ missing }) => !missing)) {
          if (legible > 0) keepCopy(journalOf(folder.path, table, game), 'damaged');
          else moveAside(journalOf(folder.path, table, game));
        }
        staging.addNow(floorsFor(tables.revs().filter(([id]) => found.some(({ table }) => table === id))));
      };
    };
    try {
      const replaced = await folder.exclusively(() => this.replacement.run(staging, prepare));
      for (const { reaches, ...loss } of replaced.waiting === null ? found : []) {
        if (reaches >= loss.last) continue;
        tables.inventory.amend({ ...loss, last: reaches, stamp: 0 });
        notices.add({ kind: 'fetched-older', game: loss.game });
      }
      await this.look();
      return replaced;
    } catch (error) {
      return { code: 'not-restored', cause: causeOf(error) };
    }
  }

  /** Stops reporting the games that are lost at present. */
  async giveUp(): Promise<Failure | null> {
    try {
      await this.look();
      this.stores.folder.assertNotReplacing();
      const { inventory } = this.stores.tables;
      for (const loss of this.#open) inventory.amend({ ...loss, givenUp: true });
      inventory.save();
      await this.look();
      return null;
    } catch (error) {
      return notSaved(error);
    }
  }

  /** Null if the files were replaced meanwhile, or the host was closed. */
  async #survey(): Promise<LostGame[] | null> {
    const { inventory } = this.stores.tables;
    const isCurrent = (): boolean => this.stores.folder.writable && this.stores.tables.inventory === inventory;
    const losses: LostGame[] = [];
    let since = performance.now();
    if (!isCurrent()) return null;
    for (const loss of findLostGames(inventory)) {
      if (loss) losses.push(loss);
      if (performance.now() - since < SLICE_MS) continue;
      await nextTurn();
      if (!isCurrent()) return null;
      since = performance.now();
    }
    orWarn(logLines.inventoryNotSaved, () => inventory.save());
    return losses;
  }

  /** For each lost game that has one, the newest copy that is better than what is left. */
  async *#copies(): AsyncGenerator<Copy & { readonly file: NamedBytes }> {
    this.#unread = new Set();
    const wanted = new Map(this.#open.map((loss) => [pathOf(loss), loss]));
    for (const { name: backup } of wanted.size > 0 ? this.stores.backups.names() : []) {
      try {
        for await (const file of filesOf(this.stores.backups.fileOf(backup), { wanted: (path) => wanted.has(path) })) {
          const loss = wanted.get(file.path);
          if (loss && isBetterCopy(loss, file) && wanted.delete(file.path)) yield { loss, backup, file };
          if (wanted.size === 0) return;
        }
      } catch (error) {
        this.#unread.add(backup);
        console.warn(logLines.backupUnreadable(backup, causeOf(error)));
      }
    }
  }
}
