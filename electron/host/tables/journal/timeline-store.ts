import { isStart } from '../../../../engine/command';
import { isOver, outcomeOf } from '../../../../engine/outcome';
import { setupOf } from '../../../../engine/start';
import type { Advanced, Timeline } from '../../../../engine/timeline';
import type { Entry } from '../../../../engine/types';
import type { CommandId } from '../../../../protocol/commands';
import { exists } from '../../../files/disk';
import { Journal } from '../../journal/journal';
import { numberOf } from '../../journal/paths';
import { JOURNAL_FORMAT, type GameHead, type GameJournal, type GameLine } from './format';
import { REVS_UNLISTED } from './inventory';
import type { JournalFolder } from './journal-folder';
import type { StoredGame } from './read';
import { replay, stands, startedAt } from './replay';
import { GameTimes } from './times';

export interface Restored {
  readonly timeline: Timeline;
  readonly ids: readonly CommandId[];
}

/** Says how a line changes the outcome of the game it belongs to. A practice game has none. */
function outcomeChange(before: Entry | null, { timeline, entry }: Advanced): Pick<GameLine, 'outcome'> {
  const [was, is] = [before, timeline.latest].map((each) => (each?.startedAt === entry.startedAt ? each : null));
  const unchanged = isOver(was?.game) === isOver(is?.game) && !(entry.command.type === 'correct' && isOver(is?.game));
  return unchanged || entry.game.practice ? {} : { outcome: is ? outcomeOf(is) : null };
}

function lastRealBefore({ previous, previousReal = previous }: GameHead): number | null {
  return previousReal;
}

/** Keeps one table's timeline on disk, each command in the journal of the game that it acted on. */
export class TimelineStore {
  /** The highest game number that `restore` found in use here. */
  gamesUsed = 0;
  /** The game that `restore` put on the table, and the time of the table's last entry. */
  found: { readonly game: number; readonly over: boolean; readonly time: number } | null = null;
  /** The journals that undo or redo can reach without reading, by the `rev` that started their game. */
  readonly #journals = new Map<number, GameJournal>();
  #gamesFound: readonly number[] = [];
  readonly #times = new WeakMap<GameJournal, GameTimes>();

  constructor(
    private readonly folder: JournalFolder,
    private readonly nextGame: () => number,
  ) {}

  /** Reads the last two games that are not undone, and any undone ones after them. */
  restore(): Restored {
    return this.folder.recovering(() => {
      const { games: found, gamesUsed, revsUsed } = this.folder.list();
      [this.#gamesFound, this.gamesUsed] = [found, gamesUsed];
      const games: StoredGame[] = [];
      for (let game = found.at(-1) ?? null; this.folder.has(game) && games.filter(stands).length < 2;) {
        const stored = this.#open(game);
        games.unshift(stored);
        game = this.#before(stored.journal.head, startedAt(stored));
      }
      const timeline = replay(games);
      const lines = games.flatMap((game) => game.lines).sort((a, b) => a.rev - b.rev);
      const { latest } = timeline;
      const time = Date.parse(lines.at(-1)?.time ?? '') || 0;
      this.found = latest && { game: this.#journalOf(latest).head.game, over: isOver(latest.game), time };
      const listed = this.folder.inventory.revAt(this.folder.table);
      // If listed lines are missing, up to `REVS_UNLISTED` later ones may be missing too.
      const reached = timeline.rev < listed ? listed + REVS_UNLISTED : timeline.rev;
      return {
        timeline: { ...timeline, rev: Math.max(reached, revsUsed) },
        ids: lines.flatMap(({ id }) => id ?? []),
      };
    });
  }

  /** Loads the previous game if an undo is about to remove this game's start. */
  loadPrevious(timeline: Timeline): Timeline {
    const { latest } = timeline;
    if (!latest || latest.earlier) return timeline;
    const earlier = this.folder.recovering(() => {
      const previous = this.#before(this.#journalOf(latest).head, latest.startedAt);
      return this.folder.has(previous) ? replay([this.#open(previous)]).latest : null;
    });
    return { ...timeline, latest: { ...latest, earlier } };
  }

  timesOf(entry: Entry): GameTimes | undefined {
    return this.#times.get(this.#journalOf(entry));
  }

  /** Writes a command, and returns the timeline to go on with. Throws if the disk refuses. */
  record(
    { command, id, drawn }: Pick<GameLine, 'command' | 'id' | 'drawn'>,
    before: Timeline,
    advanced: Advanced,
  ): Timeline {
    const { timeline, entry } = advanced;
    const line: GameLine = {
      rev: timeline.rev,
      time: new Date().toISOString(),
      command,
      drawn,
      id,
      player: entry.player?.id,
      ...outcomeChange(before.latest, advanced),
    };
    const { table, inventory, notify } = this.folder;
    if (!isStart(command)) {
      const journal = this.#journalOf(entry);
      journal.append(line, notify);
      inventory.note({ ...journal.head, table, game: numberOf(journal.file) }, line.rev, 'outcome' in line);
      this.timesOf(entry)?.add(line);
      return timeline;
    }

    let game = this.nextGame();
    // A sync client may have brought a file of that name.
    while (exists(this.folder.fileOf(game))) game = this.nextGame();
    const last = before.latest && this.#journalOf(before.latest).head;
    const previous = last?.game ?? null;
    const link = { previous, ...(last?.practice && { previousReal: lastRealBefore(last) }) };
    const head = { format: JOURNAL_FORMAT, table, game, ...link, ...setupOf(entry.game) } as const;
    const journal = Journal.create(this.folder.fileOf(game), head, line);
    inventory.note(head, line.rev, true);
    this.folder.removePracticeBut([previous, game]);
    // Earlier games leave memory here; `loadPrevious` reads them again if they are wanted.
    this.#journals.clear();
    this.#journals.set(entry.startedAt, journal);
    this.#times.set(journal, new GameTimes([line]));
    return { ...timeline, latest: { ...entry, earlier: null } };
  }

  /**
   * The head's `previous`, unless that was a practice game that has been removed, or a later game was lost when this
   * one began, and has been fetched since.
   */
  #before(head: GameHead, rev: number): number | null {
    const { game, previous } = head;
    const { inventory, table } = this.folder;
    // A file that another program has put there is not listed, or did not begin earlier.
    const beganEarlier = (each: number): boolean => (inventory.find(table, each)?.first || rev) < rev;
    const between = this.#gamesFound
      .filter((each) => each > (previous ?? 0) && each < game && beganEarlier(each))
      .reverse();
    const fetched = between.find((each) => !this.folder.has(each) || stands(this.folder.read(each)));
    return fetched ?? (this.folder.has(previous) ? previous : lastRealBefore(head));
  }

  #open(game: number): StoredGame {
    const stored = this.folder.read(game);
    this.#journals.set(startedAt(stored), stored.journal);
    this.#times.set(stored.journal, new GameTimes(stored.lines));
    return stored;
  }

  #journalOf(entry: Entry): GameJournal {
    const journal = this.#journals.get(entry.startedAt);
    if (!journal) throw new RangeError(`No journal is open for the game started at rev ${entry.startedAt}`);
    return journal;
  }
}
