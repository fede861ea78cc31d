import { foldName, nameFault } from '../../../../engine/names';
import { isFailure, type SheetFailure } from '../../../../protocol/failure';
import { MAX_NAMES } from '../../../../protocol/limits';
import type { SignUpField, SignUpPreview, SignUpVerdict as Verdict } from '../../../../protocol/roster';
import type { SheetChoices, SheetRow } from '../../../../protocol/sheet';
import { isMadeUp } from '../../../../text/languages';
import { asideOf } from '../../sheet/asides';
import { wordsOf } from '../../sheet/layout';
import { readSheet, type Sheet } from '../../sheet/read';
import { SIGN_UP, withNames } from './columns';
import { titleCount, unmarking } from './marks';

const NO_TEAM = /^([-–—]*|#?n\/a|#nv|none|null|keine?s?|geen)$/i;
const DECLINED =
  /^(declined|cancell?ed|refunded|void|rejected|invited|waitlist|not (attend|going|com)|absage|abgesagt|storn)/i;
/** Under these headings, a plain "no" declines too. */
const COMING = /rsvp|\b(attending|coming|going|zusage|teilnahme|kommst|dabei)\b|you attend/;

type Entry = SheetRow & { readonly name: string; team: string | null };

function nameIn({ cells }: SheetRow, { columns }: Sheet<SignUpField>): string {
  const [first = '', whole = '', last = ''] = [columns['first-name'], columns.name, columns.surname].map(
    (at) => cells[at ?? -1],
  );
  // Beside "Vorname" alone, "Name" is the surname, unless it holds the first name already.
  const isWhole =
    ('first-name' in columns && 'surname' in columns) || whole.startsWith(`${first} `) || whole.endsWith(` ${last}`);
  return (isWhole && whole) || [first, whole, last].filter(Boolean).join(' ');
}

function whyLeftOut(entry: Entry, headings: readonly string[], firstLine: number): Verdict | null {
  const { line, cells, name } = entry;
  if (cells.join() === headings.join()) return { kind: 'heading' };
  const kind = line < firstLine ? 'title' : (asideOf(entry) ?? (name ? isMadeUp(name) && 'made-up' : 'nameless'));
  const saysNo = (cell: string, at: number): boolean =>
    /^(no|nein|nee)\b/i.test(cell) && COMING.test(wordsOf(headings[at] ?? ''));
  const said = cells.find(
    (cell, at) => cell !== name && cell !== entry.team && (DECLINED.test(cell) || saysNo(cell, at)),
  );
  return kind ? { kind } : said ? { kind: 'declined', said } : null;
}

function faultIn({ name, team }: Entry): Verdict | null {
  const fault = nameFault(name) ?? (team === null ? null : nameFault(team));
  if (fault) return { kind: nameFault(name) ? 'bad-name' : 'bad-team', fault };
  return `${name}${team}`.includes('\ufffd') ? { kind: 'garbled' } : null;
}

/** A comma in a name shifts the cells. One name with two teams, or with two addresses, may be two people. */
function doubtOn(entry: Entry, first: Entry, headings: readonly string[]): Verdict | null {
  const spills = entry.cells.some((cell, at) => cell && !headings.slice(at).some(Boolean));
  if (headings.filter(Boolean).length > 1 && (spills || /^[js]n?r\.?$/i.test(entry.team ?? '')))
    return { kind: 'extra-cells' };
  const [own = [], other = []] = [entry, first].map(({ team, cells }) => [
    team,
    cells.find((cell) => cell.includes('@')),
  ]);
  const differs = own.some((mark, at) => mark && foldName(mark) !== foldName(other[at] ?? mark));
  return differs ? { kind: 'namesake', line: first.line } : null;
}

/** Takes each row of a list for a person, or says why not. Everyone counts as new; `enrol.ts` knows the roster. */
export async function readList(file: Buffer, choices: SheetChoices = {}): Promise<SignUpPreview | SheetFailure> {
  const { columns: given = {}, ticks = {}, merged } = choices;
  // A chosen name sets guessed halves aside, and the other way round.
  const unwanted: Record<string, null> | false =
    'name' in given
      ? { 'first-name': null, surname: null }
      : 'surname' in given && 'first-name' in given && { name: null };
  const read = await readSheet(file, { ...choices, columns: { ...unwanted, ...given } }, SIGN_UP);
  if (isFailure(read)) return read;
  const sheet = withNames(read, !('name' in given));
  const { heading, rows, columns } = sheet;
  const headings = rows.find(({ line }) => line === heading)?.cells ?? [];
  const names = rows.map((row) => nameIn(row, sheet));
  const [unmarked, firstLine] = [unmarking(names), heading || (rows[titleCount(names)]?.line ?? 0)];
  const teamCell = ({ cells }: SheetRow): string => cells[columns.team ?? -1] ?? '-';

  const taken: Entry[] = [];
  const firsts = new Map<string, Entry>();
  const noted = rows.map((row, at): SignUpPreview['rows'][number] => {
    const entry = { ...row, name: unmarked(names[at] ?? ''), team: NO_TEAM.test(teamCell(row)) ? null : teamCell(row) };
    if (merged && teamCell(row) === '') entry.team = taken.at(-1)?.team ?? null;
    const [{ name, team }, byHand, left] = [entry, ticks[row.line], whyLeftOut(entry, headings, firstLine)];
    if (!(byHand ?? !left) || isMadeUp(name))
      return { ...row, ticked: false, doubt: null, note: { name, team, ...(left ?? { kind: 'unticked' }) } };
    const first = firsts.get(foldName(name)) ?? entry;
    firsts.set(foldName(name), first);
    taken.push(entry);
    const [fault, unsure] = [faultIn(entry), byHand ? null : doubtOn(entry, first, headings)];
    const note = { name, team, ...(fault ?? unsure ?? { kind: 'new' as const }) };
    return { ...row, ticked: true, doubt: fault ? 'wrong' : unsure && 'unsure', note };
  });
  if (taken.length > MAX_NAMES) return { code: 'bad-list', why: 'too-many' };

  // Merged cells leave each team standing once, above a gap.
  const [teams, lines] = [
    taken.flatMap(({ team }) => team ?? []),
    taken.flatMap((row) => (teamCell(row) ? [] : row.line)),
  ];
  const asks = merged === undefined && taken[0]?.team && lines.length > 1 && new Set(teams).size === teams.length;
  return {
    ...sheet,
    questions: [...sheet.questions, ...(asks ? [{ kind: 'merged', field: 'team', lines } as const] : [])],
    rows: noted,
  };
}
