import { SIGHTINGS, type Drink, type GameRecord, type Sighting } from '../../../engine/records/record';
import type { RulesetName } from '../../../engine/rulesets';
import { parseJson } from '../../files/json';

/** A game as it was when its journal had this size. */
export interface Indexed {
  readonly table: number;
  readonly game: number;
  readonly size: number;
  readonly record: GameRecord | null;
}

/** Some games as one run of numbers, in which a text is its place in `texts`. Objects would take far longer to parse. */
type Line = [texts: (string | null)[], numbers: number[]];

const UNSEEN: readonly (readonly Sighting[])[] = Array.from({ length: 2 ** SIGHTINGS.length }, (_, bits) =>
  SIGHTINGS.filter((_what, at) => bits & (1 << at)),
);

function bitsOf(unseen: readonly Sighting[]): number {
  return unseen.reduce((bits, what) => bits | (1 << SIGHTINGS.indexOf(what)), 0);
}

export function lineOf(games: readonly Indexed[]): string {
  const places = new Map<string | null, number>();
  const text = (value: string | null): number => {
    const place = places.get(value) ?? places.size;
    places.set(value, place);
    return place;
  };
  const numbers: number[] = [];
  for (const { table, game, size, record } of games) {
    numbers.push(table, game, size, Number(record !== null));
    if (!record) continue;
    const { time, rules, house, over, loser, bought, rounds, players, drinks } = record;
    numbers.push(time, text(rules), text(house), Number(over), text(loser), Number(bought), rounds);
    numbers.push(players.length);
    for (const { id, name, legs, received, aus, julies, hums, unseen } of players)
      numbers.push(text(id), text(name), legs, received, aus, julies, hums, bitsOf(unseen));
    numbers.push(drinks.length);
    for (const drink of drinks) numbers.push(text(drink.id), text(drink.name), drink.time, Number(drink.served));
  }
  return JSON.stringify([[...places.keys()], numbers] satisfies Line);
}

/** Reads the numbers in the order that `lineOf` wrote them. */
class Reader {
  #at = 0;

  constructor(
    private readonly texts: Line[0],
    private readonly numbers: Line[1],
  ) {}

  games(): Indexed[] {
    const games: Indexed[] = [];
    while (this.#at < this.numbers.length) {
      const table = this.#number();
      const game = this.#number();
      games.push({ table, game, size: this.#number(), record: this.#number() ? this.#record(table, game) : null });
    }
    return games;
  }

  #record(table: number, game: number): GameRecord {
    return {
      table,
      game,
      time: this.#number(),
      rules: this.#text() as RulesetName,
      house: this.texts[this.#number()] ?? null,
      over: this.#number() === 1,
      loser: this.texts[this.#number()] ?? null,
      bought: this.#number() === 1,
      rounds: this.#number(),
      players: this.#players(),
      drinks: this.#drinks(),
    };
  }

  #players(): GameRecord['players'] {
    const players: GameRecord['players'][number][] = [];
    for (let left = this.#number(); left > 0; left--) {
      players.push({
        id: this.#text(),
        name: this.#text(),
        legs: this.#number(),
        received: this.#number(),
        aus: this.#number(),
        julies: this.#number(),
        hums: this.#number(),
        unseen: UNSEEN[this.#number()] ?? SIGHTINGS,
      });
    }
    return players;
  }

  #drinks(): Drink[] {
    const drinks: Drink[] = [];
    for (let left = this.#number(); left > 0; left--)
      drinks.push({ id: this.#text(), name: this.#text(), time: this.#number(), served: this.#number() === 1 });
    return drinks;
  }

  #number(): number {
    const number = this.numbers[this.#at++];
    if (typeof number !== 'number') throw new Error('a number is missing');
    return number;
  }

  #text(): string {
    const text = this.texts[this.#number()];
    if (typeof text !== 'string') throw new Error('a text is missing');
    return text;
  }
}

/** Throws if the line is not one of `lineOf`'s. */
export function gamesIn(line: string): Indexed[] {
  const json = parseJson(line);
  if ('complaint' in json) throw new Error(json.complaint);
  const [texts, numbers] = json.value as Line;
  if (!Array.isArray(texts) || !Array.isArray(numbers)) throw new Error('a line holds no games');
  return new Reader(texts, numbers).games();
}
