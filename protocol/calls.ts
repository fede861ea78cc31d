import type { z } from 'zod';
import { BACKUP_CALLS } from './backup';
import type { Topic } from './call';
import { CAMERA_CALLS } from './camera';
import { CLUB_CALLS } from './club';
import { DICE_CALLS } from './dice';
import { HOUSE_RULES_CALLS } from './house-rules';
import { KIOSK_CALLS } from './kiosk';
import { MACHINE_CALLS } from './machine';
import { ON_AIR_CALLS } from './on-air';
import { PRACTICE_CALLS } from './practice';
import { RECORDS_CALLS } from './records';
import { ROSTER_CALLS } from './roster';
import { SHARING_CALLS } from './sharing';
import { TABLE_CALLS } from './table';
import { TOURNAMENT_CALLS } from './tournament';
import { VENUE_CALLS } from './venue';

export const CALLS = {
  ...TABLE_CALLS,
  ...VENUE_CALLS,
  ...HOUSE_RULES_CALLS,
  ...MACHINE_CALLS,
  ...KIOSK_CALLS,
  ...DICE_CALLS,
  ...CAMERA_CALLS,
  ...BACKUP_CALLS,
  ...ROSTER_CALLS,
  ...RECORDS_CALLS,
  ...TOURNAMENT_CALLS,
  ...SHARING_CALLS,
  ...PRACTICE_CALLS,
  ...CLUB_CALLS,
  ...ON_AIR_CALLS,
};

/** Lets a page pass the engine's read-only types as inputs. */
type DeepReadonly<Value> = { readonly [Field in keyof Value]: DeepReadonly<Value[Field]> };

export type CallName = keyof typeof CALLS;
export type Input<Name extends CallName> = DeepReadonly<z.input<(typeof CALLS)[Name]['input']>>;
export type ParsedInput<Name extends CallName> = z.output<(typeof CALLS)[Name]['input']>;
export type Output<Name extends CallName> = (typeof CALLS)[Name]['output'][number];
/** The calls whose answers can go out of date. */
export type FetchedName = { [Name in CallName]: (typeof CALLS)[Name]['topic'] extends Topic ? Name : never }[CallName];
