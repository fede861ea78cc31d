import { setImmediate as nextTurn } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { orWarn } from '../../files/disk';
import { keepCopy } from '../../files/durable';
import { causeOf } from '../../files/errors';
import type { NamedBytes } from '../../files/zip';
import { notSaved, type Failure } from '../failure';
import type { Host } from '../host';
import { journalOf, journalPath } from '../journal/paths';
import { Damage, lastRev, readJournal } from '../journal/read';
import { survey, type Loss } from '../journal/survey';
import { NAMED_IN_NOTICE } from '../notices';
import { Queue } from '../queue';
import { filesOf } from './read';
import { floorsFor, type Replaced } from './replacement';
import { Staging } from './staging';

/** The longest that a key waits for the survey. */
const SLICE_MS = 3;

function pathOf({ table, game }: Loss): string {
  return journalPath(table, game);
}

/** The `rev`s tell whether it is the same game, since a restore lets a game's number be used again. */
function isBetterCopy(loss: Loss, { path, bytes }: NamedBytes): boolean {
  try {
    const stored = readJournal(path, bytes);
    const isSame = [loss.first, loss.last].some((rev) => rev === 0 || stored.lines.some((line) => line.rev === rev));
    return isSame && (lastRev(stored) > loss.legible || lastRev(stored) >= Math.max(loss.last, loss.legible));
  } catch (error) {
    if (error instanceof Damage) return false;
    throw error;
  }
}

/** Notices games that have gone missing or been damaged, and fetches them from the kept backups. */
export class LostGames {
  /** As of the last look, with those that were given up. */
  losses: readonly Loss[] = [];
  /** These hold a lost game, and so must not be pruned. */
  backupsNeeded: readonly string[] = [];
  #fetchable = 0;
  readonly #looks = new Queue();

  constructor(private readonly host: Host) {}

  get #open(): Loss[] {
    return this.losses.filter(({ givenUp }) => !givenUp);
  }

  look(): Promise<void> {
    return this.#looks.run(async () => {
      const losses = await this.#survey();
      if (!losses) return;
      if (!isDeepStrictEqual(losses, this.losses)) {
        this.losses = losses;
        this.host.recordsChanged();
        const holders: string[] = [];
        for await (const { backup } of this.#copies()) holders.push(backup);
        [this.backupsNeeded, this.#fetchable] = [[...new Set(holders)], holders.length];
      }
      const games = this.#open.map(({ game }) => game).sort((a, b) => a - b);
      const first = games.slice(0, NAMED_IN_NOTICE);
      const notice = { kind: 'games-lost', first, count: games.length, kept: this.#fetchable } as const;
      this.host.notices.keepUp('games-lost', games.length > 0 ? notice : null);
    });
  }

  /** A damaged journal is copied before it is replaced. */
  async fetch(): Promise<Replaced | Failure> {
    const { host } = this;
    const staging = new Staging(host.data, 'fetch');
    const prepare = async (): Promise<() => void> => {
      const found: Loss[] = [];
      await this.look();
      staging.begin();
      for await (const { loss, file } of this.#copies()) {
        await staging.add(file.path, file.bytes);
        found.push(loss);
      }
      if (found.length === 0) throw new Error('no kept backup has a better copy');
      return () => {
        for (const { table, game, missing } of found)
          if (!missing) keepCopy(journalOf(host.data, table, game), 'damaged');
        staging.addNow(floorsFor(host.tables.revs().filter(([id]) => found.some(({ table }) => table === id))));
      };
    };
    try {
      const replaced = await host.chore(() => host.replacement.run(staging, prepare));
      await this.look();
      return replaced;
    } catch (error) {
      return { code: 'not-restored', cause: causeOf(error) };
    }
  }

  /** They are not reported again. */
  async giveUp(): Promise<Failure | null> {
    try {
      await this.look();
      this.host.replacement.assertDone();
      const { inventory } = this.host.tables;
      for (const loss of this.#open) inventory.amend({ ...loss, givenUp: true });
      inventory.save();
      await this.look();
      return null;
    } catch (error) {
      return notSaved(error);
    }
  }

  /** Null if the files were replaced meanwhile, or the host was closed. */
  async #survey(): Promise<Loss[] | null> {
    const { inventory } = this.host.tables;
    const isCurrent = (): boolean => this.host.writable && this.host.tables.inventory === inventory;
    const losses: Loss[] = [];
    let since = performance.now();
    if (!isCurrent()) return null;
    for (const loss of survey(inventory)) {
      if (loss) losses.push(loss);
      if (performance.now() - since < SLICE_MS) continue;
      await nextTurn();
      if (!isCurrent()) return null;
      since = performance.now();
    }
    orWarn('The inventory of games can’t be saved', () => inventory.save());
    return losses;
  }

  /** For each lost game that has one, the newest copy that is better than what is left. */
  async *#copies(): AsyncGenerator<{ loss: Loss; backup: string; file: NamedBytes }> {
    const wanted = new Map(this.#open.map((loss) => [pathOf(loss), loss]));
    for (const { name: backup } of wanted.size > 0 ? this.host.backups.names() : []) {
      try {
        for await (const file of filesOf(this.host.backups.fileOf(backup), { wanted: (path) => wanted.has(path) })) {
          const loss = wanted.get(file.path);
          if (loss && isBetterCopy(loss, file) && wanted.delete(file.path)) yield { loss, backup, file };
          if (wanted.size === 0) return;
        }
      } catch (error) {
        console.warn(`The backup ${backup} can’t be read: ${causeOf(error)}.`);
      }
    }
  }
}
