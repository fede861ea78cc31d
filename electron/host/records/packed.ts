import { SIGHTINGS, type Drink, type GameRecord, type Sighting } from '../../../engine/records/record';
import type { RulesetName } from '../../../engine/types';

/** How many numbers a player and a drink take. */
const PLAYER = 8;
const DRINK = 5;
/** A time takes two numbers: how many of these, and the rest. */
const ERA_MS = 2 ** 30;

const UNSEEN: readonly (readonly Sighting[])[] = Array.from({ length: 2 ** SIGHTINGS.length }, (_, bits) =>
  SIGHTINGS.filter((_what, at) => bits & (1 << at)),
);

export function bitsOf(unseen: readonly Sighting[]): number {
  return unseen.reduce((bits, what) => bits | (1 << SIGHTINGS.indexOf(what)), 0);
}

export function halves(time: number): [number, number] {
  return [Math.trunc(time / ERA_MS), time % ERA_MS];
}

/** Reads a line's numbers in the order that `lineOf` wrote them. */
export class Reader {
  at = 0;

  constructor(
    private readonly texts: readonly (string | null)[],
    readonly numbers: Int32Array,
  ) {}

  number(): number {
    const number = this.numbers[this.at++];
    if (number === undefined) throw new Error('a number is missing');
    return number;
  }

  time(): number {
    return this.number() * ERA_MS + this.number();
  }

  text(): string | null {
    return this.texts[this.number()] ?? null;
  }

  /** Passes over a list of items that take `size` numbers each, and returns where it began. */
  skip(size: number): number {
    const start = this.at;
    this.at = start + 1 + size * this.number();
    if (this.at <= start || this.at > this.numbers.length) throw new Error('a list is cut short');
    return start;
  }

  list<Item>(start: number, read: (reader: Reader) => Item): Item[] {
    this.at = start;
    const items: Item[] = [];
    for (let left = this.number(); left > 0; left--) items.push(read(this));
    return items;
  }
}

function readPlayer(from: Reader): GameRecord['players'][number] {
  return {
    id: from.text() ?? '',
    name: from.text() ?? '',
    legs: from.number(),
    received: from.number(),
    aus: from.number(),
    julies: from.number(),
    hums: from.number(),
    unseen: UNSEEN[from.number()] ?? SIGHTINGS,
  };
}

function readDrink(from: Reader): Drink {
  return { id: from.text() ?? '', name: from.text() ?? '', time: from.time(), served: from.number() === 1 };
}

/** Its lists are unpacked on demand: keeping ten years of them as objects costs more than making them each time. */
export class PackedRecord implements GameRecord {
  readonly time: number;
  readonly rules: RulesetName;
  readonly house: string | null;
  readonly over: boolean;
  readonly loser: string | null;
  readonly bought: boolean;
  readonly rounds: number;
  private readonly playersAt: number;
  private readonly drinksAt: number;

  constructor(
    readonly table: number,
    readonly game: number,
    private readonly from: Reader,
  ) {
    this.time = from.time();
    this.rules = from.text() as RulesetName;
    this.house = from.text();
    this.over = from.number() === 1;
    this.loser = from.text();
    this.bought = from.number() === 1;
    this.rounds = from.number();
    this.playersAt = from.skip(PLAYER);
    this.drinksAt = from.skip(DRINK);
  }

  get players(): GameRecord['players'] {
    return this.from.list(this.playersAt, readPlayer);
  }

  get drinks(): Drink[] {
    return this.from.list(this.drinksAt, readDrink);
  }
}
