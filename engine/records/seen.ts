import { traitsOf } from '../command';
import { atTheCup, hasPassed, turnsOf } from '../cup';
import { settlesRound, type MoveEntry } from '../entry';
import { isAus, isJulie, JULIE, specialsFor } from '../hand';
import { isFinalist, isIn } from '../players';
import type { Key } from '../types';
import { COUNTS, type Count, type DiceCounts, type Sighting } from './record';

const NOTHING: readonly Sighting[] = [];

/** Those whose Aus a round was settled with. A whole round may not say whose it was. */
export function ausThrowers(entry: MoveEntry): Key[] {
  const round = settlesRound(entry) ? entry.game.lastRound : null;
  if (entry.command.type === 'result') return round?.rule === 'aus' && round.payer !== null ? [round.payer] : [];
  return (round?.hands ?? []).flatMap(({ key, dice }) => (isAus(dice) ? key : []));
}

function shown(entry: MoveEntry, key: Key): Sighting[] {
  const round = settlesRound(entry) ? entry.game.lastRound : null;
  const own = round?.hands.find((hand) => hand.key === key);
  const threw = 'dice' in entry.command && entry.command.type !== 'result' && atTheCup(entry.earlier.game) === key;
  return [
    ...(ausThrowers(entry).includes(key) ? (['aus'] as const) : []),
    ...(own && isJulie(own.dice, specialsFor(own, entry.game.switches)) ? (['julies'] as const) : []),
    ...(threw && entry.events.some(({ type }) => type === 'hum') ? (['hums'] as const) : []),
  ];
}

/** The counts that an entry may miss, because it omits rounds, a round's hands, or the throws before a final hand. */
function hidden({ command, earlier: { game } }: MoveEntry, key: Key): readonly Count[] {
  const hums: readonly Sighting[] = game.switches.hum ? ['hums'] : NOTHING;
  const julies: readonly Sighting[] = isJulie(JULIE, game.switches.specials) ? ['julies'] : NOTHING;
  const player = game.players.find((each) => each.key === key);
  if (!player) return NOTHING;
  if (command.type === 'lost-game' && game.stage !== 'final') return ['aus', ...julies, ...hums, 'legs'];
  if (traitsOf(command).depth === 'legs' || (command.type === 'adjust' && command.missed))
    return game.stage === 'final' && !isFinalist(game, player) ? NOTHING : ['aus', ...julies, ...hums];
  if (command.type === 'result' || command.type === 'took-deckels') {
    // Under any other best hand, it is certain that nobody had an Aus.
    const aus = command.type === 'result' && isAus(command.dice) ? (['aus'] as const) : [];
    return isIn(game, player) && !hasPassed(game, player) ? [...aus, ...julies, ...hums] : NOTHING;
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
    unseen: COUNTS.filter((what) => missed.has(what)),
  };
}
