import { range } from '../../engine/list';
import type { TournamentView } from '../../engine/tournament/view';
import { isFailure, type Failure } from '../../protocol/failure';
import type { AskedOrder } from '../../protocol/tournament';
import { textFor } from '../../text/languages';
import { terminal } from '../../text/terminal';
import type { Scoring } from '../host/scoring';
import { drawDie } from '../host/tables/draw';
import type { Tables } from '../host/tables/tables';
import type { TournamentRunner } from '../host/tournament/runner';
import { nextCommand } from './player';

const FIRST_NAMES =
  'Anna Ben Cleo Dirk Elke Festus Greta Hilma Ivo Jana Kai Lena Moses Nela Otto Petra Rudi Selma'.split(' ');
const TEAMS = ['Harbour', 'Dunes', 'Lagoon', 'Railway', 'Lighthouse', 'Salt Works', 'Brewery', 'Airfield', 'Jetty'];

const PLAN: AskedOrder = {
  type: 'plan',
  plan: {
    title: 'Demo Cup',
    format: 'knock-out',
    tableSize: 8,
    games: 1,
    through: null,
    rounds: 3,
    rules: 'namibia',
    house: { deckels: 13 },
  },
};

const ENTRIES: AskedOrder = {
  type: 'enter',
  people: ['K.', 'M.', 'S.', 'T.']
    .flatMap((initial) => FIRST_NAMES.map((name) => `${name} ${initial}`))
    .map((name, at) => ({ name, team: TEAMS[Math.floor(at / 8)] })),
};

const THROW_MS = 200;
/** How long the TV stays on each stage before the organiser moves on. */
const PAUSE_MS = { entries: 2000, drawn: 10_000, 'roll-off': 2000, between: 8000, decided: 4000, finished: 60_000 };

function nextOrder(view: TournamentView | null): AskedOrder {
  if (!view || view.stage === 'closed') return PLAN;
  const [tie] = view.ties;
  if (tie) return { type: 'roll-off', dice: tie.among.map(({ id }) => ({ id, die: drawDie() })) };
  if (view.entrants.length === 0) return ENTRIES;
  if (view.stage === 'drawn') return { type: 'start' };
  if (view.stage === 'decided') return { type: 'finish' };
  return { type: view.stage === 'finished' ? 'close' : 'draw' };
}

interface EventHost {
  readonly tables: Tables;
  readonly scoring: Scoring;
  readonly tournament: TournamentRunner;
}

/** Plays one move at each unfinished table, or gives the next order if no round is being played. */
export function stepEvent(host: EventHost): Failure | null {
  const { summary, view } = host.tournament;
  if (summary?.stage !== 'playing') return host.tournament.order(nextOrder(view));
  const playing = range(1, summary.heats.length).filter((table) => !summary.heats[table - 1]?.done);
  return (
    playing
      .map((table) => host.scoring.submit(table, { command: nextCommand(host.tables.view(table)) }))
      .find(isFailure) ?? null
  );
}

/** Plays a knock-out of 72, again and again, until the returned function is called. */
export function playEvent(host: EventHost, print: (line: string) => void): () => void {
  const { event, failure } = textFor();
  let timer: NodeJS.Timeout | undefined;
  let told = '';
  const step = (): void => {
    const refused = stepEvent(host);
    if (refused) print(failure(refused));
    const { summary, view } = host.tournament;
    const places = view?.podium?.prizes.map(({ name }, at) => `${at + 1}. ${name}`) ?? [];
    const news = summary ? [event.headline(summary), ...places].join('\n') : '';
    if (news && news !== told) print((told = news));
    timer = setTimeout(
      step,
      !summary || summary.stage === 'playing' || summary.stage === 'closed' ? THROW_MS : PAUSE_MS[summary.stage],
    );
  };
  print(terminal.demoEvent);
  step();
  return () => clearTimeout(timer);
}
