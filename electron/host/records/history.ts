import type { League, Period, Tonight } from '../../../protocol/records';
import { nightOf } from '../night';
import type { Settings } from '../settings/format';
import type { SinceStart } from '../tables/clock';
import type { LostGame } from '../tables/journal/survey';
import { GameIndex } from './game-index';
import { answer, type Queries, type Query, type QueryName } from './queries';
import { HistoryThread } from './thread';

const ANSWERS_KEPT = 20;

/** What the answers depend on, beside the journals. */
export interface HistoryContext {
  readonly settings: Settings;
  readonly losses: readonly LostGame[];
  readonly tonight: SinceStart | null;
}

/** Answers questions about the stored games. Many screens ask the same, so an answer is kept until it is outdated. */
export class History {
  readonly #thread: HistoryThread | null;
  readonly #answers = new Map<string, Promise<unknown>>();

  /** Without `workerScript`, the script of its own thread, it answers on the caller's. */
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

  async #put(question: Query): Promise<unknown> {
    return this.#thread ? await this.#thread.ask(question) : answer(new GameIndex(this.data), question);
  }
}
