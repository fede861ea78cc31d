import { FIGURES, type PastResult } from '../../../engine/club/book';
import { centsIn, type Currency } from '../../../engine/club/money';
import { range } from '../../../engine/list';
import { nameFault } from '../../../engine/names';
import type { SheetChoices } from '../../../protocol/brought-sheet';
import type { ResultNote, ResultsPreview } from '../../../protocol/club';
import { isFailure, type SheetFailure } from '../../../protocol/failure';
import type { ResultField, SheetRow } from '../../../protocol/sheet';
import { isMadeUp } from '../../../text/languages';
import { asideOf } from '../sheet/asides';
import type { SheetKind } from '../sheet/layout';
import { readSheet } from '../sheet/read';
import { readingsOf } from './dates';

const RESULTS: SheetKind<ResultField> = {
  headings: [
    [
      null,
      /total|gesamt|summe|average|schnitt|quote|saldo|balance|offen|won|gewonnen|unpaid|not paid|unbezahlt|nicht [bg]ezahlt|onbetaal/,
    ],
    ['date', /\b(date|datum|night|abend|spieltag|spielabend|termin|day|tag|aand)\b/],
    ['legs', /legs?\b|halft|haelft|halves|beine|helft/],
    ['losses', /loss|lost|verlor|niederlag|verloor/],
    ['games', /game|played|spiele\b|gespielt|partie|speletjies/],
    ['paid', /paid|payment|[bg]ezahlt|zahlung|betaal/],
    ['charged', /charge|fine|straf|owed|betrag|soll|boete/],
    ['name', /name|naam|player|member|spieler|mitglied|speler|^(who|wer)$/],
  ],
  alone: /^(date|datum)$/,
  key: ['date', 'name'],
  mostRows: 20_000,
};

/** A notebook's sums, where they stand in the column of names. */
const SUMS =
  /^(summe|total|gesamt|kassenstand|kassenbestand|kasse|saldo|bestand|(ü|ue)bertrag|balance|(carried|brought) (forward|over)|kitty)\b/i;

const MOST_GAMES = 999;

function figureIn(cell: string, field: (typeof FIGURES)[number], currency: Currency | null): number | null | undefined {
  if (/^[-–—]?$/.test(cell)) return null;
  if (field === 'charged' || field === 'paid') return centsIn(cell, currency) ?? undefined;
  const count = /^(\d+)(?:[.,]0{1,2})?$/.exec(cell)?.[1];
  return count !== undefined && Number(count) <= MOST_GAMES ? Number(count) : undefined;
}

/** Whether the day comes first, if the dates themselves can say. Null if they can't, and it makes a difference. */
function dayComesFirst(dates: readonly string[]): boolean | null {
  const readings = dates.map(readingsOf);
  const [onlyDay, onlyMonth] = [
    readings.some(([day, month]) => day && !month),
    readings.some(([day, month]) => month && !day),
  ];
  if (onlyDay !== onlyMonth) return onlyDay;
  return readings.some(([day, month]) => day !== month) ? null : true;
}

/** Takes each row for one person's night. Everyone is still a newcomer; `results.ts` knows the roster and the book. */
export async function readResults(
  file: Buffer,
  choices: SheetChoices,
  venue: { readonly currency: Currency | null; readonly tonight: string },
): Promise<ResultsPreview | SheetFailure> {
  const sheet = await readSheet(file, choices, RESULTS);
  if (isFailure(sheet)) return sheet;
  const { rows, heading, columns, width } = sheet;
  const cellIn = ({ cells }: SheetRow, field: ResultField): string => cells[columns[field] ?? -1] ?? '';
  const headings = rows.find(({ line }) => line === heading)?.cells ?? [];
  const dates = rows.filter(({ line }) => line > heading).map((row) => cellIn(row, 'date'));
  const dayFirst = choices.dayFirst ?? dayComesFirst(dates);

  function whyLeftOut(row: SheetRow): ResultNote | null {
    const name = cellIn(row, 'name');
    if (row.cells.every((cell, at) => cell === headings[at])) return { kind: 'heading' };
    if (SUMS.test(name)) return { kind: 'total' };
    const aside = row.line < heading ? 'title' : (asideOf(row) ?? asideOf({ ...row, cells: [name] }));
    const kind = aside ?? (name ? isMadeUp(name) && 'made-up' : 'nameless');
    return kind ? { kind } : null;
  }

  function noteOn(row: SheetRow, date: string): ResultNote {
    const [name, night] = [cellIn(row, 'name'), readingsOf(date)[dayFirst === false ? 1 : 0]];
    if (!night) return { kind: 'unreadable', field: 'date', cell: date };
    if (nameFault(name) || name.includes('\ufffd') || isMadeUp(name))
      return { kind: 'unreadable', field: 'name', cell: name };
    const figures = FIGURES.map((field) => [field, figureIn(cellIn(row, field), field, venue.currency)] as const);
    const [field] = figures.find(([, figure]) => figure === undefined) ?? [];
    if (field) return { kind: 'unreadable', field, cell: cellIn(row, field) };
    const result = { id: '', name, night, ...Object.fromEntries(figures) } as PastResult;
    if (night > venue.tonight && dayFirst !== null) return { kind: 'future' };
    return (result.losses ?? 0) > (result.games ?? Infinity)
      ? { kind: 'too-many-losses' }
      : { kind: 'new', result, newcomer: true };
  }

  // A notebook has each date once, above or beside the night's first name.
  let date = '';
  const noted = rows.map((row): ResultsPreview['rows'][number] => {
    const [left, own] = [whyLeftOut(row), cellIn(row, 'date')];
    const ticked = choices.ticks?.[row.line] ?? !left;
    if (own && (ticked || left?.kind !== 'heading')) date = own;
    const note = ticked ? noteOn(row, date) : (left ?? { kind: 'unticked' });
    return { ...row, ticked, doubt: ticked && note.kind !== 'new' ? 'wrong' : null, note };
  });

  const unused = range(0, width - 1).filter((at) => !Object.values(columns).includes(at));
  const missing = (['date', 'name'] as const).filter(
    (field) => !(field in columns) && sheet.questions.every((each) => each.field !== field),
  );
  const example = dates.find((each) => new Set(readingsOf(each)).size > 1) ?? '';
  const questions: ResultsPreview['questions'] = [
    ...missing.map(
      (field) => ({ kind: 'column', field, among: unused.length > 0 ? unused : range(0, width - 1) }) as const,
    ),
    ...sheet.questions,
    ...(dayFirst === null ? [{ kind: 'dates', field: 'date', example } as const] : []),
  ];
  return { ...sheet, questions, rows: missing.length > 0 ? noted.map((row) => ({ ...row, doubt: null })) : noted };
}
