import { z } from 'zod';
import { MAX_DECKELS, MAX_PLAYERS, MAX_THROWS, MIN_PLAYERS } from '../engine/limits';
import { LATER_ENTRIES, LEVELS, PLAY_OFF_FORMATS, type Command, type Roll } from '../engine/types';
import { dice, face, flag, listOf, name, oneOf, reason, rev, rules, seat, whole } from './fields';
import { customs, house } from './rules';

const throws = whole(1, MAX_THROWS).optional();
const keep = listOf(face, 0, 3, 'dice').optional();

const built = flag.optional();

const playOff = z.discriminatedUnion(
  'format',
  [
    z.object({ type: z.literal('play-off'), format: z.literal(['generals', 'dots', 'skip']) }),
    z.object({ type: z.literal('play-off'), format: z.literal('closest'), number: whole(3, 18) }),
  ],
  { error: `must be one of ${PLAY_OFF_FORMATS.join(', ')}, skip` },
);

const moves = [
  z.object({ type: z.literal(['turn', 'stand', 'cocked', 'hum', 'bought', 'pass']) }),
  z.object({ type: z.literal('roll-off'), die: face }),
  z.object({ type: z.literal(['starter', 'leave', 'took-leg', 'lost-game', 'foul']), seat }),
  z.object({ type: z.literal('hand'), dice, throws, built }),
  z.object({ type: z.literal('throw'), dice: listOf(face, 1, 3, 'dice'), keep, back: keep }),
  z.object({ type: z.literal('cover'), keep, back: keep, throws }),
  z.object({
    type: z.literal('result'),
    loser: seat,
    dice,
    winner: seat.optional(),
    julieTriple: flag.optional(),
    built,
  }),
  z.object({ type: z.literal('took-deckels'), seat, deckels: whole(1, MAX_DECKELS), winner: seat.optional() }),
  playOff,
  z.object({ type: z.literal('join'), name, seat: seat.optional() }),
  z.object({ type: z.literal('rename'), seat, name }),
  z.object({ type: z.literal('move'), seat, to: seat }),
  z.object({ type: z.literal('danger-mouse'), seat: seat.nullable() }),
  z.object({
    type: z.literal('adjust'),
    deckels: listOf(whole(0, MAX_DECKELS), MIN_PLAYERS, MAX_PLAYERS, 'piles').optional(),
    bank: whole(0, MAX_DECKELS).optional(),
    legs: listOf(whole(0, 2), MIN_PLAYERS, MAX_PLAYERS, 'numbers').optional(),
    starter: seat.optional(),
    missed: flag.optional(),
  }),
  z.object({ type: z.literal(['penalty', 'served']), seat, reason }),
] as const;

export const correction = z.object({
  type: z.literal('correct'),
  replaces: rev,
  with: z
    .discriminatedUnion('type', moves, { error: 'must be an entry in a game, such as a hand, or null' })
    .nullable(),
  later: oneOf(LATER_ENTRIES).optional(),
  drop: flag.optional(),
  assume: flag.optional(),
});

const commands = [
  ...moves,
  correction,
  z.object({ type: z.literal(['undo', 'redo']) }),
  z.object({
    type: z.literal('rematch'),
    rules: rules.optional(),
    house: house.optional(),
    customs: customs.optional(),
  }),
  z.object({
    type: z.literal('new-game'),
    rules,
    players: listOf(name, MIN_PLAYERS, MAX_PLAYERS, 'names'),
    house: house.optional(),
    customs: customs.optional(),
    carry: flag.optional(),
    computers: listOf(seat, 0, MAX_PLAYERS, 'seats').optional(),
    level: oneOf(LEVELS).optional(),
    practice: flag.optional(),
  }),
] as const;

/** What a journal holds. */
export const command = z.discriminatedUnion('type', commands) satisfies z.ZodType<Command>;

/** What a caller may send. */
export const asked = z.discriminatedUnion(
  'type',
  [...commands, z.object({ type: z.literal('roll'), keep, back: keep })],
  {
    error: 'must be a known command, such as hand or undo',
  },
) satisfies z.ZodType<Command | Roll>;

const idError = 'must be a number, or a text of 1 to 200 characters';
export const commandId = z.union([z.string().min(1, idError).max(200, idError), z.number()], { error: idError });

/** The optional fields that any command may have. */
export const envelope = z.object(
  { rev: rev.optional(), id: commandId.optional() },
  { error: 'it must be a JSON object' },
);

export type CommandId = string | number;

export interface CommandRequest {
  readonly command: Command | Roll;
  readonly rev?: number;
  readonly id?: CommandId;
}

/** Fails the type check if one of the engine's commands has no schema. */
type Parsable<Every extends z.input<typeof asked>['type']> = Extract<Command | Roll, { type: Every }>;

export type SentCommand = Parsable<(Command | Roll)['type']> & z.input<typeof envelope>;
