import { onTestFinished, vi } from 'vitest';
import { FREE } from '../../../../engine/club/book';
import { asking } from '../../page';
import { Pub } from '../../pub';

/** A well-formed input for each of the treasurer's calls. */
export const CLUB_INPUTS = {
  tariff: {},
  setTariff: FREE,
  bookMoney: { kind: 'spending', cents: 1 },
  reverseEntry: { number: 1 },
  cashReport: {},
  cashTonight: {},
  statement: { id: 'a' },
  exportCash: { language: 'en', format: 'csv' },
  previewResults: { file: '' },
  importResults: { file: '' },
  pastBatches: {},
};

export const TARIFF = { game: 100, leg: 50, aus: 20, ausPaidBy: 'thrower', dues: 200, forfeits: { 'out-of-turn': 30 } };

/** A pub with a clock that the test sets. */
export class Club extends Pub {
  constructor(time = '2026-01-09T19:00') {
    vi.useFakeTimers({ toFake: ['Date'], now: new Date(time) });
    onTestFinished(() => vi.useRealTimers());
    super();
  }

  at(time) {
    vi.setSystemTime(new Date(time));
    return this;
  }

  /** A failure fails the test. */
  async must(name, input) {
    const answer = await asking(this, name, input);
    if (answer.code) throw new Error(`${name} failed: ${JSON.stringify(answer)}`);
    return answer;
  }

  async openBook(tariff = TARIFF) {
    await this.must('setPreferences', { currency: 'EUR' });
    await this.must('setTariff', tariff);
    return this;
  }

  idOf(name) {
    return this.host.settings.current.roster.find((person) => person.name === name).id;
  }

  book(kind, name, cents, more) {
    return this.must('bookMoney', { kind, id: name && this.idOf(name), cents, ...more });
  }

  bring(call, text, choices) {
    return asking(this, call, { file: Buffer.from(text).toString('base64'), ...choices });
  }

  async owed(period = {}) {
    const { accounts } = await this.must('cashReport', period);
    return Object.fromEntries(accounts.map(({ name, owes }) => [name, owes]));
  }
}
