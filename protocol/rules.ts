import { z } from 'zod';
import { CHOICES, MAX_DECKELS, MAX_PLAYERS, MAX_SPECIALS, MIN_PLAYERS, type Switches } from '../engine/switches';
import { dice, flag, name, oneOf, strictly, whole } from './fields';

const special = z.object({ dice, name, deckels: whole(1, MAX_DECKELS) }, { error: 'must have dice, name and deckels' });

export const switches = z.strictObject(
  {
    deckels: whole(1, MAX_DECKELS),
    maxPlayers: whole(MIN_PLAYERS, MAX_PLAYERS),
    legs: oneOf(CHOICES.legs),
    keep: oneOf(CHOICES.keep),
    bonusThrow: oneOf(CHOICES.bonusThrow),
    lateTurn: flag,
    cover: flag,
    mustBeat: flag,
    ties: oneOf(CHOICES.ties),
    playOff: flag,
    julieTriple: whole(0, MAX_DECKELS),
    shortBank: oneOf(CHOICES.shortBank),
    mugsAway: flag,
    hum: flag,
    specials: z
      .array(special, { error: 'must be a list' })
      .max(MAX_SPECIALS, { error: `must list at most ${MAX_SPECIALS} hands` })
      .readonly(),
  },
  strictly('must be an object of switches', 'switch'),
) satisfies z.ZodType<Switches>;

// IPC can carry an `undefined`, which would blank the ruleset's value when the two are merged.
export const house = switches
  .partial()
  .refine(
    (changed) => Object.values<unknown>(changed).every((value) => value !== undefined),
    'must give each switch a value',
  );
