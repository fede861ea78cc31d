import fs from 'node:fs';
import path from 'node:path';
import { SIGHTINGS, type GameRecord, type Sighting } from '../../../engine/records/record';
import type { RulesetName } from '../../../engine/rulesets';
import { causeOf } from '../../files/errors';
import { parseJson } from '../../files/json';

export const INDEX_FOLDER = 'history';
/** Any change to a row, or to how a record is worked out, needs a new name here. */
const INDEX_NAME = 'index-1.jsonl';

/** A game as it was when its journal had this size. */
export interface Indexed {
  readonly table: number;
  readonly game: number;
  readonly size: number;
  readonly record: GameRecord | null;
}

// Lists, not objects: field names would double what there is to read.
type Counts = [legs: number, received: number, aus: number, julies: number, hums: number, unseenBits: number];
type Told = [time: number, rules: RulesetName, house: string | null, over: boolean, loser: number, bought: boolean];
type Row = [
  table: number,
  game: number,
  size: number,
  record:
    | [...Told, rounds: number, [id: string, name: string, ...Counts][], [id: string, name: string, number, boolean][]]
    | null,
];

const UNSEEN: readonly (readonly Sighting[])[] = Array.from({ length: 2 ** SIGHTINGS.length }, (_, bits) =>
  SIGHTINGS.filter((_what, at) => bits & (1 << at)),
);

function bitsOf(unseen: readonly Sighting[]): number {
  return unseen.reduce((bits, what) => bits | (1 << SIGHTINGS.indexOf(what)), 0);
}

function encode({ table, game, size, record }: Indexed): Row {
  if (!record) return [table, game, size, null];
  const { time, rules, house, over, loser, bought, rounds, players, drinks } = record;
  const told: Told = [time, rules, house, over, players.findIndex(({ id }) => id === loser), bought];
  return [
    table,
    game,
    size,
    [
      ...told,
      rounds,
      players.map((p) => [p.id, p.name, p.legs, p.received, p.aus, p.julies, p.hums, bitsOf(p.unseen)]),
      drinks.map((drink) => [drink.id, drink.name, drink.time, drink.served]),
    ],
  ];
}

function decode([table, game, size, row]: Row): Indexed {
  if (!row) return { table, game, size, record: null };
  const [time, rules, house, over, lost, bought, rounds, seats, shots] = row;
  const players = seats.map((p) => ({
    id: p[0],
    name: p[1],
    legs: p[2],
    received: p[3],
    aus: p[4],
    julies: p[5],
    hums: p[6],
    unseen: UNSEEN[p[7]] ?? SIGHTINGS,
  }));
  const drinks = shots.map(([id, name, time, served]) => ({ id, name, time, served }));
  const loser = players[lost]?.id ?? null;
  return {
    table,
    game,
    size,
    record: { table, game, time, rules, house, over, loser, bought, rounds, players, drinks },
  };
}

/** Saves reading every journal again. It is only ever a copy, so trouble with it is logged and worked around. */
export class IndexFile {
  readonly #file: string;

  constructor(data: string) {
    this.#file = path.join(data, INDEX_FOLDER, INDEX_NAME);
  }

  /** In the order written, so a later row of a game replaces an earlier. One bad row discards them all. */
  read(): Indexed[] {
    if (!fs.existsSync(this.#file)) return [];
    try {
      const lines = fs.readFileSync(this.#file, 'utf8').split('\n');
      if (lines.pop() !== '') throw new Error('its last line is cut short');
      return lines.map((line) => {
        const json = parseJson(line);
        if ('complaint' in json) throw new Error(json.complaint);
        return decode(json.value as Row);
      });
    } catch (error) {
      console.warn(`The index of games can’t be read (${causeOf(error)}), and is made afresh.`);
      this.#write(() => fs.rmSync(this.#file));
      return [];
    }
  }

  add(games: readonly Indexed[]): void {
    if (games.length === 0) return;
    this.#write(() => {
      fs.mkdirSync(path.dirname(this.#file), { recursive: true });
      fs.appendFileSync(this.#file, games.map((each) => `${JSON.stringify(encode(each))}\n`).join(''));
    });
  }

  #write(write: () => void): void {
    try {
      write();
    } catch (error) {
      console.warn(`The index of games can’t be saved: ${causeOf(error)}.`);
    }
  }
}
