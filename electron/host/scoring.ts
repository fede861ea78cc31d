import { mustGoOn } from '../../engine/computer';
import type { CommandRequest } from '../../protocol/commands';
import { isFailure, type Failure } from '../../protocol/failure';
import type { Role } from '../../protocol/roles';
import type { Answer } from '../../protocol/table';
import type { LostGames } from './backup/lost-games';
import type { Kiosk } from './kiosk/kiosk';
import { needsPin } from './kiosk/protected';
import type { Notices } from './notices';
import type { Pairing } from './sharing/pairing';
import type { ClockCheck } from './tables/clock';
import { earlierGameRefusal } from './tables/earlier-games';
import type { Veto } from './tables/table';
import type { Tables } from './tables/tables';
import type { TournamentRunner } from './tournament/runner';

/** Who sends a command. The host's own commands need none of it. */
export interface Sender {
  readonly role?: Role;
  /** A locked kiosk wants its PIN for some commands: with the command, or given earlier (`unlocked`). */
  readonly pin?: string;
  readonly unlocked?: boolean;
  readonly cautious?: boolean;
}

/** The features that can refuse a command. */
interface Checks {
  readonly kiosk: Kiosk;
  readonly tournament: TournamentRunner;
  readonly lostGames: LostGames;
  readonly clock: ClockCheck;
  readonly pairing: Pairing;
}

/** The one way in for a command, from a key, a phone, a die or HTTP. */
export class Scoring {
  constructor(
    private readonly tables: Tables,
    private readonly notices: Notices,
    private readonly checks: Checks,
  ) {}

  submit(table: number, request: CommandRequest, { role, pin, unlocked, cautious }: Sender = {}): Answer | Failure {
    const { kiosk, tournament, lostGames, clock, pairing } = this.checks;
    const wrongPin = pin === undefined ? null : kiosk.refusal(pin, role);
    if (wrongPin) return wrongPin;
    const locked = kiosk.state.locked && !unlocked && pin === undefined;
    const veto: Veto = (step) =>
      tournament.vetoAt(table)(step) ??
      lostGames.vetoAt(table)(step) ??
      earlierGameRefusal(step, role, clock, cautious) ??
      (locked && needsPin(step) ? { code: 'forbidden', why: 'pin' } : null);
    const before = this.tables.timeline(table).rev;
    // If the tournament can't store the table's last result, refuse further play there.
    const answer = tournament.follow(table) ?? this.tables.enter(table, request, { veto });
    if (isFailure(answer)) return answer;
    const { command } = request;
    if ((command.type === 'undo' || command.type === 'redo') && answer.table.rev > before) {
      while (mustGoOn(this.tables.timeline(table), command.type))
        if (isFailure(this.tables.enter(table, { command }, { veto }))) break;
    }
    this.notices.failed(tournament.follow(table));
    if (role?.kind === 'scorer') this.notices.failed(pairing.storePairedAt());
    // The tournament may have seated a latecomer since.
    return { ...answer, table: this.tables.view(table) };
  }
}
