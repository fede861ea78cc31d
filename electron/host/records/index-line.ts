import type { GameRecord } from '../../../engine/records/record';
import { parseJson } from '../../files/json';
import { bitsOf, halves, PackedRecord, Reader } from './packed';

/** A game as it was when its journal had this size. */
export interface Indexed {
  readonly table: number;
  readonly game: number;
  readonly size: number;
  readonly record: GameRecord | null;
}

/** Some games as 32-bit numbers in base 64, where a text is its place in `texts`. JSON numbers parse far more slowly. */
type Line = [texts: (string | null)[], numbers: string];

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
    numbers.push(...halves(time), text(rules), text(house), Number(over), text(loser), Number(bought), rounds);
    numbers.push(players.length);
    for (const { id, name, legs, received, aus, julies, hums, unseen } of players)
      numbers.push(text(id), text(name), legs, received, aus, julies, hums, bitsOf(unseen));
    numbers.push(drinks.length);
    for (const drink of drinks)
      numbers.push(text(drink.id), text(drink.name), ...halves(drink.time), Number(drink.served));
  }
  const bytes = Buffer.from(Int32Array.from(numbers).buffer);
  return JSON.stringify([[...places.keys()], bytes.toString('base64')] satisfies Line);
}

/** Throws if the line is not one of `lineOf`'s. */
export function gamesIn(line: Buffer): Indexed[] {
  // The numbers are nearly all of it, and need neither the UTF-8 decoder nor the JSON parser.
  const parting = line.lastIndexOf(',');
  const json = parseJson(line.toString('utf8', '['.length, parting));
  if ('complaint' in json) throw new Error(json.complaint);
  const texts = json.value as Line[0];
  if (!Array.isArray(texts)) throw new Error('a line holds no games');
  const numbers = line.toString('latin1', parting + ',"'.length, line.length - '"]'.length);
  const { buffer, byteOffset, length } = Buffer.from(numbers, 'base64');
  if (length % Int32Array.BYTES_PER_ELEMENT !== 0 || length !== Buffer.byteLength(numbers, 'base64'))
    throw new Error('a number is damaged');
  const from = new Reader(texts, new Int32Array(buffer, byteOffset, length / Int32Array.BYTES_PER_ELEMENT));
  const games: Indexed[] = [];
  while (from.at < from.numbers.length) {
    const table = from.number();
    const game = from.number();
    games.push({
      table,
      game,
      size: from.number(),
      record: from.number() ? new PackedRecord(table, game, from) : null,
    });
  }
  return games;
}
