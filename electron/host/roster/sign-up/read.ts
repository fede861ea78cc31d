import { foldName, nameFault } from '../../../../engine/names';
import { isFailure, type SheetFailure } from '../../../../protocol/failure';
import { MAX_NAMES } from '../../../../protocol/limits';
import type { SignUpField, SignUpPreview, SignUpVerdict as Verdict } from '../../../../protocol/roster';
import type { SheetChoices } from '../../../../protocol/brought-sheet';
import type { SheetRow } from '../../../../protocol/sheet';
import { isMadeUp } from '../../../../text/languages';
import { asideOf } from '../../sheet/asides';
import { wordsOf } from '../../sheet/layout';
import { readSheet, type Sheet } from '../../sheet/read';
import { SIGN_UP, withNames } from './columns';
import { titleCount, unmarking } from './marks';

const NO_TEAM = /^([-–—]*|#?n\/a|#nv|none|null|keine?s?|geen)$/i;
const DECLINED =
  /^(declined|cancell?ed|refunded|void|rejected|invited|wait(ing)? ?list|warteliste|not (attend|going|com)|absage|abgesagt|storn)/i;
/** Under these headings, a plain "no" declines too. */
const COMING = /^((are|will) you (be )?)?(rsvp|attend(ing)?|coming|zusage|teilnahme|kommst du|bist du dabei)$/;
/** Cells under these headings tell two people apart. */
const PERSONAL = /mail|birth|geburt|phone|telefon|handy/;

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

function declining({ cells, name, team }: Entry, headings: readonly string[]): string | undefined {
  const says = (cell: string, heading = ''): boolean =>
    COMING.test(heading)
      ? /^(no|nein|nee|sorry|leider)\b/i.test(cell)
      : DECLINED.test(heading) && /^(yes|ja|x|true)$/i.test(cell);
  return cells.find((cell, at) => cell !== name && cell !== team && (DECLINED.test(cell) || says(cell, headings[at])));
}

function faultIn({ name, team }: Entry): Verdict | null {
  const fault = nameFault(name) ?? (team === null ? null : nameFault(team));
  if (fault) return { kind: nameFault(name) ? 'bad-name' : 'bad-team', fault };
  return `${name}${team ?? ''}`.includes('\ufffd') ? { kind: 'garbled' } : null;
}

/** A comma in a name shifts the cells. One name with two teams, addresses or birthdays, may be two people. */
function doubtOn(entry: Entry, first: Entry, headings: readonly string[]): Verdict | null {
  const spills = entry.cells.some((cell, at) => cell && !headings.slice(at).some(Boolean));
  if (headings.filter(Boolean).length > 1 && (spills || /^[js]n?r\.?$/i.test(entry.team ?? '')))
    return { kind: 'extra-cells' };
  const marks = ({ team, cells }: Entry): (string | null)[] => [
    team,
    ...cells.filter((_, at) => PERSONAL.test(headings[at] ?? '')),
  ];
  const [own, other] = [marks(entry), marks(first)];
  const differs = own.some((mark, at) => mark && foldName(mark) !== foldName(other[at] || mark));
  return differs ? { kind: 'namesake', line: first.line } : null;
}

/** Takes each row of a list for a person, or says why not. Everyone counts as new; `enrol.ts` knows the roster. */
export async function readList(file: Buffer, choices: SheetChoices = {}): Promise<SignUpPreview | SheetFailure> {
  const { columns: given = {}, ticks = {}, merged } = choices;
  // A chosen name sets guessed halves aside, and the other way round.
  const has = (field: string): boolean => (given[field] ?? null) !== null;
  const unwanted = has('name') ? ['first-name', 'surname'] : has('first-name') && has('surname') ? ['name'] : [];
  const read = await readSheet(
    file,
    { ...choices, columns: { ...Object.fromEntries(unwanted.map((field) => [field, null])), ...given } },
    SIGN_UP,
  );
  if (isFailure(read)) return read;
  const sheet = withNames(read, !('name' in given));
  const { heading, rows, columns } = sheet;
  const headingCells = rows.find(({ line }) => line === heading)?.cells ?? [];
  const headings = headingCells.map((cell) => cell && (wordsOf(cell) || '?'));
  const names = rows.map((row) => nameIn(row, sheet));
  const [unmarked, firstLine] = [unmarking(names), heading || (rows[titleCount(names)]?.line ?? 0)];
  const teamCell = ({ cells }: SheetRow): string => cells[columns.team ?? -1] ?? '-';

  const taken: Entry[] = [];
  const firsts = new Map<string, Entry>();
  let caption = '';
  function whyLeftOut(entry: Entry): Verdict | null {
    const { line, cells, name } = entry;
    if (cells.every((cell, at) => cell === headingCells[at])) return { kind: 'heading' };
    const kind = line < firstLine ? 'title' : (asideOf(entry) ?? (name ? isMadeUp(name) && 'made-up' : 'nameless'));
    if (kind === 'title') caption = name;
    const said = DECLINED.test(caption) ? caption : declining(entry, headings);
    return kind ? { kind } : said ? { kind: 'declined', said } : null;
  }
  const noted = rows.map((row, at): SignUpPreview['rows'][number] => {
    const entry = { ...row, name: unmarked(names[at] ?? ''), team: NO_TEAM.test(teamCell(row)) ? null : teamCell(row) };
    if (/^(dit+o|"|〃)$/i.test(teamCell(row)) || (merged && teamCell(row) === ''))
      entry.team = taken.at(-1)?.team ?? null;
    const [{ name, team }, byHand, left] = [entry, ticks[row.line], whyLeftOut(entry)];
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

  // Merged cells leave gaps under a team, and never repeat it.
  const lines = taken.flatMap((row) => (teamCell(row) ? [] : row.line));
  const repeats = taken.some(({ team }, at) => team !== null && team === taken[at + 1]?.team);
  const asks =
    merged === undefined && lines.length > 0 && (sheet.hasMerged || (taken[0]?.team && lines.length > 1 && !repeats));
  return {
    ...sheet,
    questions: [...sheet.questions, ...(asks ? [{ kind: 'merged', field: 'team', lines } as const] : [])],
    rows: noted,
  };
}
