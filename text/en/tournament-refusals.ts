import type { RefusalReason } from '../../engine/tournament/order';
import { MAX_ENTRANTS } from '../../engine/tournament/tournament';

export const tournamentRefusals: Readonly<Record<RefusalReason, string>> = {
  'none-open': 'No tournament is open. Set one up first.',
  'not-now': 'That can’t be done at this stage of the tournament. Someone may have just started the next step.',
  'table-size': 'These rules don’t seat that many at a table. Pick smaller tables.',
  'plan-fixed': 'The format and the rules can’t change once a round has been played.',
  'too-few': 'A draw needs at least two entrants.',
  'too-many': `A tournament takes up to ${MAX_ENTRANTS} entrants.`,
  'too-late': 'It is too late to join: no table that is open to a newcomer has a free chair.',
  'not-entered': 'That person is not in this round.',
  'bad-draw': 'That draw does not seat everyone exactly once.',
  'no-such-table': 'That round has no such table.',
  'chair-taken':
    'A latecomer has taken a leaver’s chair, and that table is too full to play on with both. One of them must sit out its games, which count as lost.',
  'table-full': 'That table is full. Swap two people instead.',
  'table-empty': 'That would leave someone alone at a table. Swap two people instead.',
  'bad-slip': 'A result needs one line for each player at the table, and no more games lost than the round has.',
  'slip-losers': 'Every finished game has one loser. The games lost must add up to the games that this table played.',
  'slip-missed': 'Someone has lost and missed more games than the round has.',
  'slip-legs': 'That is more than those games allow. Check the column after the games lost.',
  'slip-deckels': 'Nobody can receive that many in those games. Check the figures received.',
  'slip-needed': 'That table has not scored all its games, so its result can be changed but not removed.',
  'no-such-tie': 'Those players are no longer tied.',
  'line-up': 'The tournament says who plays at this table. The organiser can enter or withdraw someone.',
  withdrawn:
    'That would reopen a game with someone who has withdrawn. The organiser can enter them again, or correct the result.',
  discarded: 'The organiser has discarded this round, so its game no longer counts. Wait for the next draw.',
  'played-out': 'This table has played its games for this round. Wait for the next draw.',
  'first-game': 'That is the start of this round, so there is nothing more to undo.',
  stopped: 'Time was called, and this game counts as it stood. The organiser can correct the table’s result.',
  'needs-deckels': 'A tournament’s ties are decided by what each player received, so enter each round here.',
  'on-slip': 'The organiser has entered this table’s result, and only the organiser can correct it.',
  used: 'A later draw, or a prize, depends on that game. The organiser can correct the table’s result.',
};
