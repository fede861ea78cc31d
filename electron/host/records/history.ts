import type { Command, Roll } from '../../../engine/command';
import type { TableView } from '../../../engine/view';
import type { SinceStart } from '../tables/clock';
import type { Loss } from '../tables/journal/survey';
import type { Settings } from '../settings/format';
import { Catalogue } from './game-index';
import type { League, Period, Tonight } from './messages';
import { nightOf } from '../night';
import { answer, type Question, type Questions, type Topic } from './queries';
import { HistoryThread } from './thread';

const ANSWERS_KEPT = 20;

const ABOUT_PEOPLE = ['new-game', 'rematch', 'join', 'leave', 'rename', 'penalty', 'served', 'undo', 'redo', 'correct'];

/** Whether screens should ask again after this command. A throw in mid-game changes nothing that they show. */
export function movesFigures({ type }: Command | Roll, after: TableView): boolean {
  return after.phase === 'over' || ABOUT_PEOPLE.includes(type);
}

/** What the answers depend on, beside the journals. */
export interface Circumstances {
  readonly settings: Settings;
  readonly losses: readonly Loss[];
  readonly tonight: SinceStart | null;
}

/** Answers questions about the stored games. Many screens ask the same, so an answer is kept until it is outdated. */
export class History {
  readonly #thread: HistoryThread | null;
  readonly #answers = new Map<string, Promise<unknown>>();

  /** Without `historian`, the script of its own thread, it answers on the caller's. */
  constructor(
    private readonly data: string,
    private readonly now: () => Circumstances,
    historian?: string,
  ) {
    this.#thread = historian === undefined ? null : new HistoryThread(historian, data);
  }

  ask<Name extends Topic>(topic: Name, input: Questions[Name]['input']): Promise<Questions[Name]['output']> {
    const key = JSON.stringify([topic, input]);
    const { settings, losses } = this.now();
    const asked = this.#answers.get(key) ?? this.#put({ topic, input, roster: settings.roster, losses });
    if (this.#answers.size >= ANSWERS_KEPT) this.forget();
    this.#answers.set(key, asked);
    return asked.catch((error: unknown) => {
      this.#answers.delete(key);
      throw error;
    }) as Promise<Questions[Name]['output']>;
  }

  tonight(): Promise<Tonight> {
    const night = nightOf(Date.now());
    const { settings, tonight: only } = this.now();
    const { tab } = settings;
    return this.ask('tonight', { night, only, settled: tab?.night === night ? tab.settled : [] });
  }

  league({ from, to }: Period): Promise<League> {
    return this.ask('league', { from, to, minGames: this.now().settings.league.minGames });
  }

  forget(): void {
    this.#answers.clear();
  }

  /** Keeps off the files, as while they are replaced, until `resume`. */
  async hold(): Promise<void> {
    await this.#thread?.hold();
  }

  resume(): void {
    this.forget();
    this.#thread?.resume();
  }

  async #put(question: Question): Promise<unknown> {
    return this.#thread ? await this.#thread.ask(question) : answer(new Catalogue(this.data), question);
  }
}
