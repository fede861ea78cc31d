import { atTheCup, turnsOf } from '../cup';
import { settlesRound, type MoveEntry } from '../entry';
import { isAus, isJulie, JULIE } from '../hand';
import type { Key } from '../types';
import { SIGHTINGS, type DiceCounts, type Sighting } from './record';

const NOTHING: readonly Sighting[] = [];

function shown(entry: MoveEntry, key: Key): Sighting[] {
  const round = settlesRound(entry) ? entry.game.lastRound : null;
  const dice = round?.hands.find((hand) => hand.key === key)?.dice;
  const wonByAus = entry.command.type === 'result' && round?.rule === 'aus' && round.payer === key;
  const threw = 'dice' in entry.command && entry.command.type !== 'result' && atTheCup(entry.earlier.game) === key;
  return [
    ...(wonByAus || (dice && isAus(dice)) ? (['aus'] as const) : []),
    ...(dice && isJulie(dice, entry.game.switches.specials) ? (['julies'] as const) : []),
    ...(threw && entry.events.some(({ type }) => type === 'hum') ? (['hums'] as const) : []),
  ];
}

/** The counts that an entry may miss, because it omits a round's hands or the throws before a final hand. */
function hidden({ command, earlier: { game } }: MoveEntry, key: Key): readonly Sighting[] {
  const hums: readonly Sighting[] = game.switches.hum ? ['hums'] : NOTHING;
  if (command.type === 'result') {
    if (turnsOf(game).every((turn) => turn.key !== key)) return NOTHING;
    const julies: readonly Sighting[] = isJulie(JULIE, game.switches.specials) ? ['julies'] : NOTHING;
    // Under any other best hand, it is certain that nobody had an Aus.
    return [...(isAus(command.dice) ? (['aus'] as const) : []), ...julies, ...hums];
  }
  if ((command.type !== 'hand' && command.type !== 'cover') || atTheCup(game) !== key) return NOTHING;
  if (game.now.phase !== 'round') return NOTHING;
  const [starter] = turnsOf(game);
  const usual = command.type === 'cover' ? 1 : starter?.key === key ? Infinity : (starter?.throws ?? Infinity);
  return (command.throws ?? usual) > 1 ? hums : NOTHING;
}

/** A player's Aus and Julies as final hands, and his 6-3-3s in any throw, over these entries of one game. */
export function seenOf(moves: readonly MoveEntry[], key: Key): DiceCounts {
  const all = moves.flatMap((entry) => shown(entry, key));
  const count = (what: Sighting): number => all.filter((each) => each === what).length;
  const missed = new Set(moves.flatMap((entry) => hidden(entry, key)));
  return {
    aus: count('aus'),
    julies: count('julies'),
    hums: count('hums'),
    unseen: SIGHTINGS.filter((what) => missed.has(what)),
  };
}
