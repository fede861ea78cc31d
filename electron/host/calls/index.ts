import type { CallName } from '../messages';
import { BACKUP_CALLS } from './backups';
import type { Handlers } from './call';
import { DICE_CALLS } from './dice';
import { HISTORY_CALLS } from './history';
import { HOUSE_RULES_CALLS } from './house-rules';
import { MACHINE_CALLS } from './machine';
import { ROSTER_CALLS } from './roster';
import { SHARING_CALLS } from './sharing';
import { SIGN_UP_CALLS } from './sign-up';
import { TABLE_CALLS } from './table';
import { TOURNAMENT_CALLS } from './tournament';
import { VENUE_CALLS } from './venue';

export const CALLS: Handlers<CallName> = {
  ...TABLE_CALLS,
  ...HOUSE_RULES_CALLS,
  ...VENUE_CALLS,
  ...DICE_CALLS,
  ...MACHINE_CALLS,
  ...BACKUP_CALLS,
  ...ROSTER_CALLS,
  ...SIGN_UP_CALLS,
  ...HISTORY_CALLS,
  ...TOURNAMENT_CALLS,
  ...SHARING_CALLS,
};
