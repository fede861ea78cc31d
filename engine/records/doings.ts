import { settlesRound, type MoveEntry } from '../entry';
import { isOver } from '../outcome';
import type { Key, Player } from '../types';
import type { Doings } from './record';
import { ausThrowers } from './seen';

/** The minutes between two rounds that part two sittings. */
const LONG_BREAK = 6 * 60;

/**
 * What everyone who sat at the table did that a tariff can price, leavers included. `seated` is those there at the
 * end: what a seat did in mid-game passes to whoever it was renamed to.
 */
export function doingsOf(
  moves: readonly MoveEntry[],
  seated: readonly Player[],
  minuteOf: (rev: number) => number,
): Doings[] {
  const heirs = new Map<Key, Player>();
  for (const { earlier } of moves.filter((entry) => !isOver(entry.earlier.game)))
    for (const player of earlier.game.players) heirs.set(player.key, player);
  for (const player of seated) heirs.set(player.key, player);

  const all = new Map<string, { -readonly [Field in keyof Doings]: Doings[Field] }>();
  const of = ({ id, name }: Player): NonNullable<ReturnType<typeof all.get>> => {
    const own = all.get(id) ?? { id, name };
    all.set(id, own);
    return own;
  };
  let [sitting, lastRound] = [0, -Infinity];
  for (const entry of moves) {
    const { command, player, earlier } = entry;
    const heir = (each: Player): Player => (isOver(earlier.game) ? each : (heirs.get(each.key) ?? each));
    if (command.type === 'penalty' && player)
      of(heir(player)).forfeits = [...(of(heir(player)).forfeits ?? []), command.reason];
    if (!settlesRound(entry)) continue;
    const [throwers, minute] = [ausThrowers(entry), minuteOf(entry.rev)];
    if (minute - lastRound > LONG_BREAK) sitting = minute;
    lastRound = minute;
    for (const each of earlier.game.players) {
      const [own, threw] = [of(heir(each)), Number(throwers.includes(each.key))];
      if (own.sat?.at(-1) !== sitting) own.sat = [...(own.sat ?? []), sitting];
      if (threw) own.aus = (own.aus ?? 0) + 1;
      if (throwers.length > threw) own.othersAus = (own.othersAus ?? 0) + throwers.length - threw;
    }
  }
  for (const heir of heirs.values()) if (heir.legs > 0 && !seated.includes(heir)) of(heir).legsLeft = heir.legs;
  return [...all.values()];
}
