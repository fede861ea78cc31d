import { range } from '../../../../engine/list';
import { MAX_NAMES } from '../../../../protocol/limits';
import type { SignUpField } from '../../../../protocol/roster';
import { asideOf } from '../../sheet/asides';
import type { SheetKind } from '../../sheet/layout';
import type { Sheet } from '../../sheet/read';

/** In English, German and Afrikaans. */
const NAME_HEADING =
  /^((full|your|dein|ihr|voller|volle|jou) ?)?((player|participant|member|entrant|attendee|guest|person|regular|(mit)?spieler|teilnehme(r|nde)|mitglied(er)?|speler|deelnemer|stammgaste?)(s| ?in(nen)?)? ?)?(name[sn]?|naam)?$(?<=.)/;
const TEAM_HEADING = /^(team|mannschaft|span)s?( ?name| ?naam)?$/;

export const SIGN_UP: SheetKind<SignUpField> = {
  headings: [
    [
      null,
      /^ticket name$|mail|phone|order|buyer|kaufer|besteller|purchas|payer|billing|compan|firm|user|contact|captain/,
    ],
    [null, /^(event|product|item|file) ?name$|(\b(id|nr|no|number)|#)$|^do you|ansprech/],
    ['team', TEAM_HEADING],
    ['team', /team|mannschaft|\bspan\b/],
    ['team', /\b(club|klub|verein|group|gruppe|groep|squad)/],
    ['name', /^(name|naam)$|\b(first|vor|vorname|name|naam) (and|und|en) |^(name|vorname) (surname|nachname|vorname)$/],
    ['first-name', /(first|given|christian|fore) ?name|vorname|rufname|voornaam|noemnaam|^first$/],
    ['surname', /(last|family|sur) ?name|(nach|familien|zu)name|familienaam|^(last|van)$/],
    ['name', NAME_HEADING],
    ['name', /(?<!nick ?|spitz|by)(name|naam)\b|^wie hei/],
    ['name', /nick ?name|spitzname|bynaam/],
  ],
  alone: new RegExp(`${NAME_HEADING.source}|${TEAM_HEADING.source}|^(first ?|vor|nick)name$`),
  key: ['name', 'first-name'],
  // It leaves room for titles, and for numbered places that nobody has taken.
  mostRows: 2 * MAX_NAMES,
};

/** Numbers, amounts, dates, addresses and the answers of a poll. */
const NO_NAME =
  /^\P{L}*$|^\D{0,3}\d[\d.,: /TZ-]*\D{0,4}$|\w@\w|^https?:|^(yes|no|maybe|if need be|[ynxj]|ok|ja|nein|nee|vielleicht|true|false|wahr|falsch|(un)?paid|bezahlt|offen)$/iu;

/** Where no heading says which column holds the names, it is the only one of words. */
export function withNames(sheet: Sheet<SignUpField>, mayGuess: boolean): Sheet<SignUpField> {
  const { columns, questions, width, rows, heading } = sheet;
  if ([...Object.keys(columns), ...questions.map(({ field }) => field)].some((field) => field !== 'team')) return sheet;
  const wide = rows.filter((row) => row.line > heading && row.cells.filter(Boolean).length > 1 && !asideOf(row));
  const vote = (at: number): number =>
    wide.map(({ cells }) => cells[at]).reduce((sum, cell) => sum + (cell ? (NO_NAME.test(cell) ? -1 : 1) : 0), 0);
  const used = range(0, width - 1).filter((at) => rows.some(({ cells }) => cells[at]));
  const worded = used.filter((at) => at !== columns.team && (wide.length === 0 || vote(at) > 0));
  if (worded.length === 1 && mayGuess) return { ...sheet, columns: { ...columns, name: worded[0] } };
  return {
    ...sheet,
    questions: [{ kind: 'column', field: 'name', among: worded.length > 0 ? worded : used }, ...questions],
  };
}
