import type { CallName } from '../../../protocol/messages';
import { BACKUP_CALLS } from '../backup/calls';
import type { Handlers } from '../handlers';
import { DICE_CALLS } from '../../dice/calls';
import { HISTORY_CALLS } from '../records/calls';
import { HOUSE_RULES_CALLS } from '../venue/house-rules-calls';
import { MACHINE_CALLS } from '../venue/machine-calls';
import { ROSTER_CALLS } from '../roster/calls';
import { SHARING_CALLS } from '../sharing/calls';
import { SIGN_UP_CALLS } from './sign-up';
import { TABLE_CALLS } from '../tables/calls';
import { TOURNAMENT_CALLS } from '../tournament/calls';
import { VENUE_CALLS } from '../venue/calls';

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
