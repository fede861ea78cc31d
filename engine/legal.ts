import { currentTurn, playersInRound, termsFor, turnsOf } from './cup';
import { MAX_OWED, reasonsUnder } from './forfeits';
import { allowedBacks, allowedKeeps, diceInCup } from './keeping';
import { MIN_PLAYERS } from './limits';
import { bankCovers } from './payment';
import { play } from './play';
import { maySkip } from './play-off';
import { findSeat, seatOf } from './players';
import { isRefusal } from './refusal';
import { mayTakeLeg } from './result';
import { seatsAreOpen } from './seating';
import { absentLoser } from './start';
import { handToBeat, mayThrow, moveTurn, type TurnMove } from './turn';
import {
  PLAY_OFF_FORMATS,
  type CommandOf,
  type Dice,
  type Faces,
  type Game,
  type Move,
  type Player,
  type Seat,
  type Start,
} from './types';

/** `endsGame` lets a screen stop a double key press from ending the game. */
interface Final {
  readonly endsGame: boolean;
}

/** The commands that would be accepted now, by type, each with the bounds of its fields. */
export interface Legal {
  /** `without` is the seat of a finalist who left, and is not offered for the next game. */
  readonly 'new-game': true | { readonly without: Seat };
  readonly rematch?: true;
  readonly undo?: true;
  readonly redo?: true;
  readonly 'roll-off'?: true;
  readonly starter?: true;
  /** `limit` is the maximum `throws`, or null if ignored. Stopping earlier needs an Aus or a hand above `beat`. */
  readonly hand?: { readonly limit: number | null; readonly beat: Dice | null };
  /** `dice` is how many to throw if none are kept. `keeps` lists the selections that may be set aside, and `back` the dice that may return to the cup. */
  readonly throw?: { readonly dice: number; readonly keeps: readonly Faces[]; readonly back?: Faces };
  /** `limit` is the maximum `throws`, or null if `throws` must be omitted. */
  readonly cover?: { readonly limit: number | null; readonly keeps: readonly Faces[] };
  readonly turn?: true;
  readonly stand?: Final;
  readonly cocked?: true;
  readonly hum?: true;
  readonly bought?: true;
  /** `winner` must be named for a payment above `winnerAbove`, unless that is null. */
  readonly result?: { readonly seats: readonly Seat[]; readonly winnerAbove: number | null };
  readonly 'took-deckels'?: Legal['result'];
  readonly 'took-leg'?: { readonly seats: readonly Seat[] };
  readonly 'lost-game'?: { readonly seats: readonly Seat[] };
  readonly pass?: true;
  readonly foul?: { readonly seats: readonly Seat[] };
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

function when<const Bounds>(legal: boolean, bounds: Bounds): Bounds | undefined {
  return legal ? bounds : undefined;
}

function accepts(game: Game, command: Start | Move): boolean {
  return !isRefusal(play(game, command));
}

function endsGame(game: Game, move: Move): boolean {
  const played = play(game, move);
  return !isRefusal(played) && played.game.now.phase === 'over';
}

/** Every key is required (`undefined` if not legal), so a forgotten command fails the type check. */
type Answers<Type extends Move['type']> = { readonly [Each in Type]: Legal[Each] };

function legalInTurn(game: Game): Answers<TurnMove['type']> {
  const turn = currentTurn(game);
  const terms = turn && termsFor(game, turn);
  const inPlayOff = game.now.phase === 'play-off' && game.now.playOff.format !== null;
  if (!turn || !terms) {
    return {
      hand: when(inPlayOff, { limit: null, beat: null }),
      throw: when(inPlayOff, { dice: 3, keeps: [[]] }),
      cover: undefined,
      turn: undefined,
      stand: undefined,
    };
  }
  const keeps = allowedKeeps(turn, game.switches);
  const allows = (move: TurnMove): boolean => !isRefusal(moveTurn(turn, terms, move));
  return {
    hand: { limit: terms.opening ? null : terms.limit, beat: handToBeat(terms)?.dice ?? null },
    throw: when(mayThrow(turn, terms), {
      dice: diceInCup(turn, []),
      keeps,
      ...(allowedBacks(turn, game.switches).length > 1 && { back: turn.kept }),
    }),
    cover: when(allows({ type: 'cover', keep: [] }), { limit: turn.state === 'fresh' ? terms.limit : null, keeps }),
    turn: when(allows({ type: 'turn' }), true),
    stand: allows({ type: 'stand' }) ? { endsGame: endsGame(game, { type: 'stand' }) } : undefined,
  };
}

function legalPlayOff(game: Game): Legal['play-off'] {
  if (game.now.phase !== 'play-off') return undefined;
  const formats = [...(game.now.playOff.format ? [] : PLAY_OFF_FORMATS), ...(maySkip(game) ? (['skip'] as const) : [])];
  return when(formats.length > 0, { formats, endsGame: endsGame(game, { type: 'play-off', format: 'skip' }) });
}

function legalResult(game: Game): Legal['result'] {
  const seats = playersInRound(game).map(({ key }) => seatOf(game, key));
  return { seats, winnerAbove: seats.length > 2 ? bankCovers(game) : null };
}

function legalInGame(game: Game): Answers<Move['type']> {
  const { now, players, switches, customs } = game;
  const bookable = seatsWhere(game, (player) => player.owes.length < MAX_OWED);
  const takers = seatsWhere(game, (player) => mayTakeLeg(game, player));
  const owing = seatsWhere(game, (player) => player.owes.length > 0);
  return {
    'play-off': legalPlayOff(game),
    result: when(turnsOf(game).length > 0, legalResult(game)),
    'took-deckels': when(now.phase !== 'over', legalResult(game)),
    'took-leg': when(takers.length > 0, { seats: takers }),
    'lost-game': when(takers.length > 0, { seats: takers }),
    foul: when(switches.foulDeckels > 0 && turnsOf(game).length > 0, { seats: takers }),
    pass: when(now.phase === 'round' && currentTurn(game)?.state === 'fresh' && now.turns.length > MIN_PLAYERS, true),
    'roll-off': when(now.phase === 'roll-off', true),
    starter: when(now.phase === 'roll-off', true),
    cocked: when(accepts(game, { type: 'cocked' }), true),
    bought: when(accepts(game, { type: 'bought' }), true),
    hum: when(accepts(game, { type: 'hum' }), true),
    join: when(seatsAreOpen(game) && players.length < switches.maxPlayers, true),
    leave: when(players.length > 0, true),
    rename: when(players.length > 0, true),
    move: when(players.length > 0 && seatsAreOpen(game), true),
    adjust: when(now.phase !== 'over', true),
    'danger-mouse': true,
    penalty: when(bookable.length > 0, { seats: bookable, reasons: reasonsUnder(customs) }),
    served: when(owing.length > 0, { seats: owing }),
    // Last, because fields that follow a spread are added one by one, which is slow.
    ...legalInTurn(game),
  };
}

export function legalMoves(game: Game | null): Legal {
  if (!game) return { 'new-game': true };
  const without = findSeat(game, absentLoser(game));
  const answers = { rematch: when(accepts(game, { type: 'rematch' }), true), ...legalInGame(game) };
  return {
    'new-game': without === null ? true : { without },
    ...Object.fromEntries(Object.entries(answers).filter(([, bounds]) => bounds)),
  };
}
