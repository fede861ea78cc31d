import { MEASURES, type Measures } from '../engine/tournament/tournament';
import type { SeatView, TournamentView } from '../engine/tournament/view';
import type { EventSheet } from '../protocol/shows';
import type { Text } from '.';

type Column = keyof Text['event']['columns'];
type Row = Partial<Record<Column, string | number | null>>;

export interface SheetCells {
  readonly head: readonly string[];
  readonly rows: readonly (readonly string[])[];
  /** The columns that hold text rather than numbers. */
  readonly texts: readonly number[];
  /** The text columns that hold user input, where a word may be of any length. */
  readonly typed: readonly number[];
}

const TYPED: readonly Column[] = ['name', 'team'];

/** What is said beside someone's figures. */
export function noteOn({ place, through, missed }: SeatView, { event }: Text): string {
  if (place === null) return event.withdrawn;
  if (through) return event.through;
  return missed ? event.missed(missed) : '';
}

function figures(measures: Measures | null, { event }: Text): Row {
  return Object.fromEntries(MEASURES.map((measure) => [measure, measures && event.figure(measures[measure])]));
}

function perHead(measures: Measures, text: Text): Row {
  return Object.fromEntries(MEASURES.map((measure) => [measure, text.league.decimal(measures[measure])]));
}

function contents(view: TournamentView, sheet: EventSheet, text: Text): [columns: Column[], rows: Row[]] {
  const { plan, rounds, standings, teams, podium } = view;
  const seats = rounds.flatMap(({ number, started, heats }) =>
    heats.flatMap(({ table, seats: at }) =>
      at.map((each, index) => ({ ...each, round: number, started, table, seat: index + 1 })),
    ),
  );
  switch (sheet) {
    case 'draw':
      return [['round', 'table', 'seat', 'name', 'team'], seats.filter(({ round }) => round === rounds.length)];
    case 'tables':
      return [
        ['round', 'table', 'place', 'name', 'team', ...MEASURES, 'note'],
        seats
          .filter(({ started }) => started)
          .sort(
            (a, b) => a.round - b.round || a.table - b.table || (a.place ?? seats.length) - (b.place ?? seats.length),
          )
          .map((seat) => ({ ...seat, ...figures(seat, text), note: noteOn(seat, text) })),
      ];
    case 'teams':
      return [
        ['place', 'team', 'members', ...MEASURES],
        teams.map((team) => ({ ...team, ...perHead(team, text), team: team.id })),
      ];
    case 'results': {
      const prizes = new Map([
        [podium?.prizes[0]?.id, text.event.champion],
        [podium?.booby?.id, text.event.booby],
      ]);
      return [
        ['place', 'name', 'team', ...(plan.format === 'knock-out' ? (['reached'] as const) : []), ...MEASURES, 'note'],
        seats.some(({ started }) => started)
          ? standings.map(({ noShow, ...row }) => ({
              ...row,
              ...figures(noShow ? null : row, text),
              reached: row.round,
              note: noShow ? text.event.noShow : (prizes.get(row.id) ?? noteOn(row, text)),
            }))
          : [],
      ];
    }
  }
}

/** Shared by the page, the printout and the exports. The `draw` sheet shows the latest draw. */
export function sheetOf(view: TournamentView, sheet: EventSheet, text: Text): SheetCells {
  const [columns, rows] = contents(view, sheet, text);
  const placesOf = (some: readonly Column[]): number[] =>
    columns.flatMap((each, at) => (some.includes(each) ? at : []));
  return {
    head: columns.map((column) => text.event.columns[column]),
    rows: rows.map((row) => columns.map((column) => String(row[column] ?? ''))),
    texts: placesOf([...TYPED, 'note']),
    typed: placesOf(TYPED),
  };
}
