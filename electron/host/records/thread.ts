import { Worker } from 'node:worker_threads';
import type { Query } from './queries';

/** An idle worker is ended after this long, to free the memory that years of games take. */
const IDLE_MS = 60_000;

export type WorkerMessage = { readonly answer: unknown } | { readonly warning: string };

interface Waiting {
  readonly question: Query;
  readonly resolve: (answer: unknown) => void;
  readonly reject: (error: unknown) => void;
}

/** Sends queries to `history-worker.ts`, which answers in order, so that a slow query never delays a key press. */
export class HistoryThread {
  readonly #waiting: Waiting[] = [];
  #worker: Worker | null = null;
  #held = false;
  #idle?: NodeJS.Timeout;

  constructor(
    private readonly script: string,
    private readonly data: string,
  ) {}

  ask(question: Query): Promise<unknown> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ question, resolve, reject });
      if (!this.#held) this.#post(question);
    });
  }

  /** Once this resolves, nothing reads or writes. Open questions wait for `resume`. */
  async hold(): Promise<void> {
    this.#held = true;
    await this.#end();
  }

  resume(): void {
    if (!this.#held) return;
    this.#held = false;
    for (const { question } of this.#waiting) this.#post(question);
  }

  #post(question: Query): void {
    clearTimeout(this.#idle);
    this.#worker ??= this.#start();
    this.#worker.postMessage(question);
  }

  #start(): Worker {
    const worker = new Worker(this.script, { workerData: this.data });
    worker.on('message', (told: WorkerMessage) => {
      if (worker !== this.#worker) return;
      if ('warning' in told) console.warn(told.warning);
      else this.#waiting.shift()?.resolve(told.answer);
      clearTimeout(this.#idle);
      if (this.#waiting.length === 0) this.#idle = setTimeout(() => void this.#end(), IDLE_MS).unref();
    });
    worker.on('error', (error) => {
      if (worker !== this.#worker) return;
      this.#worker = null;
      for (const { reject } of this.#waiting.splice(0)) reject(error);
    });
    return worker;
  }

  async #end(): Promise<void> {
    const worker = this.#worker;
    this.#worker = null;
    clearTimeout(this.#idle);
    await worker?.terminate();
  }
}
