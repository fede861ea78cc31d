import { PLAY_OFF_FORMATS, type CommandOf, type Move, type Seat, type Start } from './command';
import { currentTurn, termsFor, turnsOf } from './cup';
import type { Dice, Faces } from './dice';
import { MAX_OWED, reasonsUnder } from './forfeits';
import type { Game, Player } from './game';
import { allowedKeeps, diceInCup } from './keeping';
import { bankCovers } from './payment';
import { play } from './play';
import { maySkip } from './play-off';
import { findSeat, isIn, playersIn } from './players';
import { isRefusal } from './refusal';
import { seatsAreOpen } from './seating';
import { absentLoser } from './start';
import { handToBeat, mayThrow, moveTurn, type TurnMove } from './turn';

/** `endsGame` lets a screen guard the last entry of a game against a doubled key. */
interface Final {
  readonly endsGame: boolean;
}

/** The commands that would be accepted now, by type, each with the bounds of its fields. */
export interface Legal {
  /** `without` is the seat of a finalist who has left, and so is not one of "the same players". */
  readonly 'new-game': true | { readonly without: Seat };
  readonly rematch?: true;
  readonly undo?: true;
  readonly redo?: true;
  readonly 'roll-off'?: true;
  readonly starter?: true;
  /** `limit` is the most `throws`, or null where they are ignored. With fewer, the hand must be an Aus or top `beat`. */
  readonly hand?: { readonly limit: number | null; readonly beat: Dice | null };
  /** `dice` is the number to throw if nothing is kept; each of `keeps` may be set aside instead of being thrown. */
  readonly throw?: { readonly dice: number; readonly keeps: readonly Faces[] };
  /** `limit` is the most `throws`, or null where they must be left out. */
  readonly cover?: { readonly limit: number | null; readonly keeps: readonly Faces[] };
  readonly turn?: true;
  readonly stand?: Final;
  readonly cocked?: true;
  readonly hum?: true;
  readonly bought?: true;
  /** `winner` must be named for a payment above `winnerAbove`, unless that is null. */
  readonly result?: { readonly seats: readonly Seat[]; readonly winnerAbove: number | null };
  readonly 'play-off'?: Final & { readonly formats: readonly CommandOf<'play-off'>['format'][] };
  readonly join?: true;
  readonly leave?: true;
  readonly rename?: true;
  readonly move?: true;
  readonly 'danger-mouse'?: true;
  /** In a roll-off it must name the starter. */
  readonly adjust?: true;
  readonly penalty?: { readonly seats: readonly Seat[]; readonly reasons: readonly string[] };
  /** Each of these seats may have any reason in its `owes` served. */
  readonly served?: { readonly seats: readonly Seat[] };
}

function seatsWhere(game: Game, holds: (player: Player) => boolean): Seat[] {
  return game.players.flatMap((player, at) => (holds(player) ? [at + 1] : []));
}

function accepts(game: Game, command: Start | Move): boolean {
  return !isRefusal(play(game, command));
}

function endsGame(game: Game, move: Move): boolean {
  const played = play(game, move);
  return !isRefusal(played) && played.game.now.phase === 'over';
}

function legalInTurn(game: Game): Partial<Legal> {
  const turn = currentTurn(game);
  if (!turn) return {};
  const terms = termsFor(game, turn);
  const keeps = allowedKeeps(turn, game.switches);
  const allows = (move: TurnMove): boolean => !isRefusal(moveTurn(turn, terms, move));
  return {
    hand: { limit: terms.opening ? null : terms.limit, beat: handToBeat(terms) },
    ...(mayThrow(turn, terms) && { throw: { dice: diceInCup(turn, []), keeps } }),
    ...(allows({ type: 'cover', keep: [] }) && {
      cover: { limit: turn.state === 'fresh' ? terms.limit : null, keeps },
    }),
    ...(allows({ type: 'turn' }) && { turn: true }),
    ...(allows({ type: 'stand' }) && { stand: { endsGame: endsGame(game, { type: 'stand' }) } }),
  };
}

function legalInPlayOff(game: Game): Partial<Legal> {
  if (game.now.phase !== 'play-off') return {};
  const chosen = game.now.playOff.format !== null;
  const formats = [...(chosen ? [] : PLAY_OFF_FORMATS), ...(maySkip(game) ? (['skip'] as const) : [])];
  const skipEndsGame = endsGame(game, { type: 'play-off', format: 'skip' });
  return {
    ...(formats.length > 0 && { 'play-off': { formats, endsGame: skipEndsGame } }),
    ...(chosen && { hand: { limit: null, beat: null }, throw: { dice: 3, keeps: [[]] } }),
  };
}

function legalResult(game: Game): Partial<Legal> {
  if (turnsOf(game).length === 0) return {};
  const seats = seatsWhere(game, (player) => isIn(game, player));
  return { result: { seats, winnerAbove: playersIn(game).length > 2 ? bankCovers(game) : null } };
}

function legalAtTable(game: Game): Partial<Legal> {
  const bookable = seatsWhere(game, (player) => player.owes.length < MAX_OWED);
  const owing = seatsWhere(game, (player) => player.owes.length > 0);
  return {
    ...(game.now.phase === 'roll-off' && { 'roll-off': true, starter: true }),
    ...(accepts(game, { type: 'rematch' }) && { rematch: true }),
    ...(accepts(game, { type: 'cocked' }) && { cocked: true }),
    ...(accepts(game, { type: 'bought' }) && { bought: true }),
    ...(accepts(game, { type: 'hum' }) && { hum: true }),
    ...(seatsAreOpen(game) && game.players.length < game.switches.maxPlayers && { join: true }),
    ...(game.players.length > 0 && { leave: true, rename: true }),
    ...(game.players.length > 0 && seatsAreOpen(game) && { move: true }),
    ...(game.now.phase !== 'over' && { adjust: true }),
    'danger-mouse': true,
    ...(bookable.length > 0 && { penalty: { seats: bookable, reasons: reasonsUnder(game.customs) } }),
    ...(owing.length > 0 && { served: { seats: owing } }),
  };
}

export function legalMoves(game: Game | null): Legal {
  if (!game) return { 'new-game': true };
  const without = findSeat(game, absentLoser(game));
  return {
    'new-game': without === null ? true : { without },
    ...legalInTurn(game),
    ...legalInPlayOff(game),
    ...legalResult(game),
    ...legalAtTable(game),
  };
}
