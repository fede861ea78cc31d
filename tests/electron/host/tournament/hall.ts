import path from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { PLAN } from '../../../engine/tournament/notation';
import { page } from '../../page';
import { Pub } from '../../pub';

export function quietly() {
  const warned = vi.spyOn(console, 'warn').mockImplementation(() => undefined);
  onTestFinished(() => warned.mockRestore());
  return warned;
}

/** A pub with a tournament, which its organiser runs from the console. */
export class Hall extends Pub {
  call(name, input = {}) {
    const { call, close } = page(this);
    const result = call(name, input);
    close();
    return result;
  }

  /** The answer to an order, which may be given by its type alone. */
  ask(order) {
    return this.call('order', { order: typeof order === 'string' ? { type: order } : order });
  }

  /** A refused order fails the test. */
  order(...orders) {
    for (const order of orders) {
      const answer = this.ask(order);
      if ('code' in answer) throw new Error(`${JSON.stringify(order)} was refused: ${JSON.stringify(answer)}`);
    }
    return this;
  }

  enter(...names) {
    return this.order({ type: 'enter', people: names.map((name) => ({ name })) });
  }

  withdraw(name) {
    return this.order({ type: 'withdraw', id: this.idOf(name) });
  }

  /** Draws, and swaps people until they sit as in "Anna Ben | Cleo Dirk". */
  seat(tables) {
    this.order('draw');
    tables
      .replaceAll(' |', '')
      .split(' ')
      .forEach((name, at) => {
        const sitting = this.cup.rounds.at(-1).heats.flatMap(({ seats }) => seats)[at];
        this.order({ type: 'swap', id: sitting.id, with: this.idOf(name) });
      });
    return this;
  }

  /** A slip for the latest round, from each player's deckels. Whoever has most has lost its one game. */
  slip(table, deckels, more = {}) {
    const tallies = Object.entries(deckels).map(([name, received]) => ({
      id: this.idOf(name),
      lost: Number(received === Math.max(...Object.values(deckels))),
      legs: 0,
      received,
    }));
    return this.order({ type: 'result', round: this.cup.rounds.length, table, tallies, ...more });
  }

  get cup() {
    return this.call('tournament').view;
  }

  get tournamentJournal() {
    return path.join(this.data, 'tournaments/000001.jsonl');
  }

  idOf(name) {
    return this.cup.entrants.find((entrant) => entrant.name === name).id;
  }

  namesAt(table) {
    return this.host.tables
      .view(table)
      .players.map(({ name }) => name)
      .join(' ');
  }

  heat(table) {
    return this.cup.rounds.at(-1).heats[table - 1];
  }

  /** Each player's games lost, legs and deckels in the latest round. */
  tallies(table) {
    return this.heat(table).seats.map(({ name, lost, legs, received }) => `${name} ${lost}-${legs}-${received}`);
  }
}

export const planned = (plan = {}) => ({ type: 'plan', plan: { ...PLAN, house: { deckels: 13 }, ...plan } });

/** A whole game that `loser` loses, from the roll-off. */
export const lostBy = (loser) => ['1 starts', `${loser} loses to 111`, `${loser} loses to 111`];

/** A knock-out whose first round has just started, with one to go through from each table. */
export function semiFinals(plan) {
  return new Hall()
    .order(planned(plan))
    .enter('Anna', 'Ben', 'Cleo', 'Dirk')
    .seat('Anna Ben | Cleo Dirk')
    .order('start');
}

/** Anna and Cleo are through. */
export const semisPlayed = () =>
  semiFinals()
    .playAt(1, ...lostBy('Ben'))
    .playAt(2, ...lostBy('Dirk'));
