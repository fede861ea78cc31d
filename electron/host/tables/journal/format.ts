import { z } from 'zod';
import type { Outcome } from '../../../../engine/outcome';
import { CLUB_SWITCHES_OFF } from '../../../../engine/rulesets';
import type { Setup } from '../../../../engine/start';
import { DEPTHS, LEVELS, type Command, type Switches } from '../../../../engine/types';
import { command, commandId, type CommandId } from '../../../../protocol/commands';
import { rev, rules, seat, table } from '../../../../protocol/fields';
import { customs, house, switches } from '../../../../protocol/rules';
import type { Journal } from '../../journal/journal';

/** `docs/formats.md` describes the format. A change that an older release would misread needs a new number. */
export const JOURNAL_FORMAT = 2;

export interface GameHead extends Setup {
  readonly format: number;
  readonly table: number;
  /** Counts the games of all tables, in the order they were started. */
  readonly game: number;
  /** The game that was on this table before, which undoing the start brings back. */
  readonly previous: number | null;
  /** If that was a practice game: the last real one, for when it has been removed. */
  readonly previousReal?: number | null;
}

export interface GameLine {
  readonly rev: number;
  readonly time: string;
  readonly command: Command;
  /** The host drew this command's dice. */
  readonly drawn?: true;
  readonly id?: CommandId;
  /** The id of the player it acted for. */
  readonly player?: string;
  /** Present where this line changed the outcome; null where it withdrew one. */
  readonly outcome?: Outcome | null;
}

// prettier-ignore
type FirstSwitches = 'deckels' | 'maxPlayers' | 'legs' | 'keep' | 'bonusThrow' | 'lateTurn' | 'cover' | 'mustBeat'
  | 'ties' | 'playOff' | 'julieTriple' | 'shortBank' | 'mugsAway' | 'hum' | 'specials';

/** For each switch that format 1 lacked: the value under which the games from before it were played. */
const BEFORE_THEY_EXISTED: Omit<Switches, FirstSwitches> = CLUB_SWITCHES_OFF;

const person = z.object({ id: z.string(), name: z.string() });

const debtor = person.extend({ owes: z.array(z.string()) });

export const head = z
  .object({
    format: z.int().min(1).max(JOURNAL_FORMAT),
    table,
    game: z.int(),
    previous: z.int().nullable(),
    rules,
    house,
    switches: z.preprocess((stored: object) => ({ ...BEFORE_THEY_EXISTED, ...stored }), switches),
    players: z.array(debtor.extend({ computer: z.literal(LEVELS).optional() })).min(2),
    starter: seat.nullable(),
    customs: customs.default({}),
    dangerMouse: seat.nullable().default(null),
    depth: z.literal(DEPTHS).optional(),
    practice: z.literal(true).optional(),
    handOver: z.object({ debtors: z.array(debtor), depth: z.literal(DEPTHS) }).optional(),
    previousReal: z.int().min(1).nullable().optional(),
  })
  .refine(
    ({ starter, players, game, previous }) => (starter ?? 0) <= players.length && (previous ?? 0) < game,
  ) satisfies z.ZodType<GameHead>;

const outcome = z.object({
  loser: z.string().nullable(),
  rounds: z.int(),
  players: z.array(person.extend({ legs: z.int(), received: z.int() })),
});

export const line = z.object({
  rev,
  time: z.string(),
  command,
  drawn: z.literal(true).optional(),
  id: commandId.optional(),
  player: z.string().optional(),
  outcome: outcome.nullable().optional(),
}) satisfies z.ZodType<GameLine>;

export type GameJournal = Journal<GameHead, GameLine>;
