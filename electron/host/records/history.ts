import type { League, Period, Tonight } from '../../../protocol/records';
import { nightOf } from '../night';
import type { Settings } from '../settings/format';
import type { SinceStart } from '../tables/clock';
import type { LostGame } from '../tables/journal/survey';
import { GameIndex } from './game-index';
import { answer, type Queries, type Query, type QueryName } from './queries';
import { HistoryThread } from './thread';

const ANSWERS_KEPT = 20;

export interface HistoryContext {
  readonly settings: Settings;
  readonly losses: readonly LostGame[];
  readonly tonight: SinceStart | null;
}

/** Answers queries about the stored games. Many screens ask the same, so answers are cached. */
export class History {
  readonly #thread: HistoryThread | null;
  readonly #answers = new Map<string, Promise<unknown>>();

  /** Without `workerScript`, queries run on the calling thread. */
  constructor(
    private readonly data: string,
    private readonly now: () => HistoryContext,
    workerScript?: string,
  ) {
    this.#thread = workerScript === undefined ? null : new HistoryThread(workerScript, data);
  }

  ask<Name extends QueryName>(topic: Name, input: Queries[Name]['input']): Promise<Queries[Name]['output']> {
    const key = JSON.stringify([topic, input]);
    const { settings, losses } = this.now();
    const asked = this.#answers.get(key) ?? this.#put({ topic, input, roster: settings.roster, losses });
    if (this.#answers.size >= ANSWERS_KEPT) this.forget();
    this.#answers.set(key, asked);
    return asked.catch((error: unknown) => {
      this.#answers.delete(key);
      throw error;
    }) as Promise<Queries[Name]['output']>;
  }

  tonight(): Promise<Tonight> {
    const night = nightOf(Date.now());
    const { settings, tonight: only } = this.now();
    const { tab } = settings;
    return this.ask('tonight', { night, only, settled: tab?.night === night ? tab.settled : [] });
  }

  league({ from, to, rankBy }: Period): Promise<League> {
    return this.ask('league', { from, to, rankBy, minGames: this.now().settings.league.minGames });
  }

  forget(): void {
    this.#answers.clear();
  }

  /** Stops all file access until `resume`, so that the files can be replaced. */
  async hold(): Promise<void> {
    await this.#thread?.hold();
  }

  resume(): void {
    this.forget();
    this.#thread?.resume();
  }

  async #put(question: Query): Promise<unknown> {
    return this.#thread ? await this.#thread.ask(question) : answer(new GameIndex(this.data), question);
  }
}
