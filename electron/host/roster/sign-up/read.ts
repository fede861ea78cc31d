import { foldName, nameFault } from '../../../../engine/names';
import { isFailure, type SheetFailure } from '../../../../protocol/failure';
import { MAX_NAMES } from '../../../../protocol/limits';
import type { SignUpField, SignUpNote, SignUpPreview } from '../../../../protocol/roster';
import type { PreviewRow, SheetChoices, SheetRow } from '../../../../protocol/sheet';
import { isMadeUp } from '../../../../text/languages';
import { asideIn } from '../../sheet/asides';
import { wordsOf, type Layout } from '../../sheet/layout';
import { readSheet } from '../../sheet/read';
import { isWordy, SIGN_UP, withNames } from './columns';
import { titleCount, unmarking } from './marks';

const NO_TEAM = /^(?:[-–—]*|#?n\/a|#nv|none|null|keine?s?|geen)$/i;
const DECLINED =
  /^(?:declined|cancell?ed|refunded|void(?:ed)?|rejected|invited|waitlist(?:ed)?|not (?:attending|going|coming)|abgesagt|absage|storniert|abgelehnt|gekanselleer)$/i;
/** Under these headings, a plain "no" declines too. */
const COMING = /rsvp|\b(?:attending|coming|going|zusage|teilnahme|kommst|dabei)\b|will you attend/;

type Entry = SheetRow & Pick<SignUpNote, 'name' | 'team'>;

function nameIn({ cells }: SheetRow, { columns }: Layout<SignUpField>): string {
  const [first = '', whole = '', last = ''] = (['first-name', 'name', 'surname'] as const).map(
    (field) => cells[columns[field] ?? -1] ?? '',
  );
  if (whole && 'first-name' in columns && 'surname' in columns) return whole;
  // Beside "Vorname", "Name" is the surname, unless it holds the first name already.
  if ((whole || last).startsWith(`${first} `) || whole.endsWith(` ${last}`)) return whole || last;
  return [first, whole, last].filter(Boolean).join(' ');
}

/** The lines whose team cell is empty, if that looks like cells that were merged: each team stands once, above a gap. */
function mergedLines(entries: readonly Entry[], column: number): number[] {
  const teams = entries.flatMap(({ team }) => team ?? []);
  const gaps = entries.filter(({ cells }) => cells[column] === '').map(({ line }) => line);
  return entries[0]?.team && gaps.length > 1 && new Set(teams).size === teams.length ? gaps : [];
}

/** One name with two teams, or with two addresses, may be two people. */
function differ(one: Entry, other: Entry): boolean {
  const marks = ({ team, cells }: Entry): (string | null | undefined)[] => [
    team,
    cells.find((cell) => cell.includes('@')),
  ];
  return marks(one).some((mark, at) => mark && foldName(mark) !== foldName(marks(other)[at] ?? mark));
}

function faultIn({ name, team }: Entry): SignUpNote | null {
  const [badName, badTeam] = [nameFault(name), team && nameFault(team)];
  if (badName) return { name, team, kind: 'bad-name', fault: badName };
  if (badTeam) return { name, team, kind: 'bad-team', fault: badTeam };
  return `${name}${team}`.includes('\ufffd') ? { name, team, kind: 'garbled' } : null;
}

/** Takes each row of a list for a person, or says why not. Everyone counts as new; `enrol.ts` knows the roster. */
export async function readList(file: Buffer, choices: SheetChoices = {}): Promise<SignUpPreview | SheetFailure> {
  const read = await readSheet(file, choices, SIGN_UP);
  if (isFailure(read)) return read;
  const { heading, rows } = read;
  const body = rows.filter(({ line }) => line > heading);
  const layout = withNames(
    read,
    body.filter((row) => !row.cells.some((cell) => asideIn(row, cell))),
    choices,
  );
  const { team: teamColumn = -1 } = layout.columns;
  const headings = rows.find(({ line }) => line === heading)?.cells ?? [];
  const names = body.map((row) => nameIn(row, layout));
  const unmarked = unmarking(names);
  const firstName = heading > 0 ? heading + 1 : (body[titleCount(names)]?.line ?? 0);
  const coming = headings.map((each) => COMING.test(wordsOf(each)));

  function whyLeftOut(entry: Entry): SignUpNote | null {
    const { line, cells, name, team } = entry;
    const said = cells.find(
      (cell, at) => cell !== name && (DECLINED.test(cell) || (coming[at] && /^(?:no|nein|nee)\b/i.test(cell))),
    );
    const aside = isWordy(name) ? asideIn(entry, name) : cells.map((cell) => asideIn(entry, cell)).find(Boolean);
    const kind =
      heading > 0 && cells.join() === headings.join()
        ? 'heading'
        : line < firstName
          ? 'title'
          : (aside ?? (name ? isMadeUp(name) && 'made-up' : 'nameless'));
    return kind ? { name, team, kind } : said ? { name, team, kind: 'declined', said } : null;
  }

  /** As when a comma in a name has shifted the cells. */
  const spills = ({ cells, team }: Entry): boolean =>
    headings.filter(Boolean).length > 1 &&
    (cells.some((cell, at) => cell && !headings.slice(at).some(Boolean)) || /^[js]n?r\.?$/i.test(team ?? ''));

  const entries = rows.map((row): Entry => {
    const team = row.cells[teamColumn] ?? '';
    return { ...row, name: unmarked(nameIn(row, layout)), team: NO_TEAM.test(team) ? null : team };
  });
  const reasons = new Map(entries.map((entry) => [entry.line, whyLeftOut(entry)]));
  const isTicked = ({ line, name }: Entry): boolean => (choices.ticks?.[line] ?? !reasons.get(line)) && !isMadeUp(name);
  const ticked = entries.filter(isTicked);
  if (ticked.length > MAX_NAMES) return { code: 'bad-list', why: 'too-many' };

  const gaps = mergedLines(ticked, teamColumn);
  const firsts = new Map<string, Entry>();
  let above: string | null = null;
  const noted = entries.map((own): PreviewRow<SignUpNote> => {
    const { line, cells, name } = own;
    const left = reasons.get(line) ?? { name, team: own.team, kind: 'unticked' };
    if (!isTicked(own)) return { line, cells, ticked: false, doubt: null, note: left };
    const team = (above = choices.merged && cells[teamColumn] === '' ? above : own.team);
    const entry = { ...own, team };
    const first = firsts.get(foldName(name)) ?? entry;
    firsts.set(foldName(name), first);
    // Ticking a row by hand says that it is right as it stands.
    const unsure = !choices.ticks?.[line];
    const fault = faultIn(entry);
    const doubt: SignUpNote | null =
      fault ??
      (unsure && spills(entry)
        ? { name, team, kind: 'extra-cells' }
        : unsure && differ(first, entry)
          ? { name, team, kind: 'namesake', line: first.line }
          : null);
    return {
      line,
      cells,
      ticked: true,
      doubt: doubt && (fault ? 'wrong' : 'unsure'),
      note: doubt ?? { name, team, kind: 'new' },
    };
  });
  const merged =
    gaps.length > 0 && choices.merged === undefined ? [{ kind: 'merged', field: 'team', lines: gaps } as const] : [];
  return { ...read, ...layout, questions: [...layout.questions, ...merged], rows: noted };
}
