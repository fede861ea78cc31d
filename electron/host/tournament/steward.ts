import { liveHeats, newsFrom, nextStep, tableRefusal } from '../../../engine/tournament/at-table';
import type { HeatStanding } from '../../../engine/tournament/heat';
import { obey, planRefusal } from '../../../engine/tournament/obey';
import { object, type Order } from '../../../engine/tournament/order';
import { stageOf } from '../../../engine/tournament/progress';
import { begin, startedRounds, type Id, type Tournament } from '../../../engine/tournament/tournament';
import { tournamentView, type TournamentView } from '../../../engine/tournament/view';
import { causeOf } from '../../files/errors';
import { isFailure, type Failure } from '../failure';
import type { Host } from '../host';
import { spellingsOf } from '../roster/people';
import type { AskedOrder } from '../schemas/order';
import type { Veto } from '../table';
import type { Brief } from './messages';
import { Minutes } from './minutes';
import { spelledOut } from './orders';

function briefOf(tournament: Tournament, live: readonly HeatStanding[]): Brief {
  const started = startedRounds(tournament);
  return {
    title: tournament.plan.title,
    stage: stageOf(tournament),
    round: started.length,
    final: tournament.plan.format === 'knock-out' && started.at(-1)?.through === null,
    timeCalled: started.at(-1)?.timeCalled ?? false,
    heats: live.map(({ heat, done }) => ({ played: heat.games.length, due: heat.due, done })),
  };
}

/**
 * Runs the tournament, and keeps it and its tables in step. They have a journal each, so a power cut may come between
 * two writes: `follow` works out from the two what is still to do, and can be run at any time.
 */
export class Steward {
  tournament: Tournament | null = null;
  brief: Brief | null = null;

  readonly #minutes: Minutes;
  #live: readonly HeatStanding[] = [];
  #view: TournamentView | null = null;

  constructor(private readonly host: Host) {
    this.#minutes = new Minutes(host.data);
    this.#become(this.#minutes.restore(host.notify));
  }

  get view(): TournamentView | null {
    return (this.#view ??= this.tournament && tournamentView(this.tournament, this.#names()));
  }

  /** After a change of the roster. */
  forgetView(): void {
    this.#view = null;
  }

  order(asked: AskedOrder): Failure | null {
    const { tournament } = this;
    if (tournament && !tournament.closed) {
      const order = this.followAll() ?? spelledOut(this.host, this.tournament ?? tournament, asked);
      return isFailure(order) ? order : (this.#obey(order) ?? this.followAll());
    }
    if (asked.type !== 'plan') return object('none-open');
    return planRefusal(asked.plan) ?? this.#store(begin(asked.plan), () => this.#minutes.open(asked));
  }

  vetoAt(table: number): Veto {
    return (step) => this.tournament && tableRefusal(this.tournament, this.#live[table - 1], table, step);
  }

  /** Takes note of a table's results, and then seats whoever should be at it. */
  follow(table: number): Failure | null {
    const [{ tournament }, heat] = [this, this.#live[table - 1]];
    if (!tournament || !heat) return null;
    const timeline = this.host.timeline(table);
    const news = newsFrom(heat, table, timeline);
    if (news) return this.#obey(news) ?? this.follow(table);
    const command = nextStep(tournament, heat, timeline, (id) => this.#names()(id) ?? id);
    const answer = command && this.host.enter(table, { command });
    return answer && (isFailure(answer) ? answer : this.follow(table));
  }

  followAll(): Failure | null {
    return this.#live.map((_, at) => this.follow(at + 1)).find(Boolean) ?? null;
  }

  #names(): (id: Id) => string | undefined {
    const known = [...(this.tournament?.entrants ?? []), ...this.host.settings.roster.flatMap(spellingsOf)];
    const names = new Map(known.map(({ id, name }) => [id, name]));
    return (id) => names.get(id);
  }

  #obey(order: Order): Failure | null {
    const next = this.tournament ? obey(this.tournament, order) : object('none-open');
    if (isFailure(next)) return next;
    return this.#store(next, () => {
      if (order.type === 'enter') this.host.enrol(order.people);
      this.#minutes.record(order);
    });
  }

  #store(next: Tournament, write: () => void): Failure | null {
    try {
      write();
    } catch (error) {
      return { code: 'not-saved', cause: causeOf(error) };
    }
    this.#become(next);
    this.host.tournamentChanged();
    return null;
  }

  #become(tournament: Tournament | null): void {
    this.tournament = tournament;
    this.#live = tournament ? liveHeats(tournament) : [];
    this.brief = tournament && !tournament.closed ? briefOf(tournament, this.#live) : null;
    this.#view = null;
  }
}
