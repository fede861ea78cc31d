import { filled, type ListRow } from './rows';

export type Heading = keyof typeof SPELLINGS;

/** In English, German and Afrikaans, with only their letters, and those without accents. */
const SPELLINGS = {
  name: /^(?:(?:full|your|whatisyour|dein|ihr|voller|vollstandiger|volle|jou)?(?:names?|namen|naam)|(?:player|participant|member|entrant|attendee|person|spieler|mitspieler|teilnehmer|mitglied|speler|deelnemer)(?:s|in|innen)?(?:full)?(?:names?|namen|naam)?|nameof(?:the)?(?:player|participant)|namedes(?:spielers|teilnehmers)|naamvanspeler|name(?:and)?surname|first(?:and)?lastname|vor(?:name)?(?:und)?nachname|namevorname|vornamename|naam(?:en)?van|teilnehmende|regulars?|stammgast|stammgaste)$/,
  first: /^(?:(?:player)?(?:first|given|christian|fore)names?|first|vornamen?|rufname|voornaam|noemnaam)$/,
  last: /^(?:(?:player)?(?:last|family|sur|nach|familien|zu)name|last|van|familienaam)$/,
  nickname: /^(?:nick|nickname|spitzname|bynaam)$/,
  team: /^(?:(?:your|dein)?(?:teams?|mannschaft(?:s|en)?|span(?:ne)?)(?:name|naam)?|nameof(?:the)?team|namedermannschaft|teammannschaft|mannschaftteam)$/,
  club: /^(?:club|klub|vereins?|group|gruppen?|groep|squad)(?:name|naam)?$/,
};
const HEADINGS = Object.keys(SPELLINGS) as Heading[];
const OF_PEOPLE: readonly (Heading | null)[] = ['name', 'first', 'nickname'];
const COUNTER = /^(?:#|no\.?|(?:lfd\.? ?)?nr\.?|id|number|nummer|nommer)$/i;

/** Headings are looked for only in this many rows. */
export const TOP_ROWS = 30;
const LONGEST = 60;

function spelled(cell: string): Heading | null {
  if (cell.length > LONGEST) return null;
  const letters = cell
    .toLowerCase()
    .normalize('NFD')
    .replace(/\(.*?\)|\[.*?\]|\P{L}/gu, '');
  return HEADINGS.find((heading) => SPELLINGS[heading].test(letters)) ?? null;
}

/** "Player 1" is somebody's name, unless "Player 2" stands beside it. */
export function headingsOf({ cells }: ListRow): (Heading | null)[] {
  const headings = cells.map(spelled);
  const several = headings.filter((heading) => heading === 'name').length > 1;
  return headings.map((heading, column) => (several || !/^[^([]*\d/.test(cells[column] ?? '') ? heading : null));
}

/** How much a row looks like the headings: 0 if not at all. */
export function likeness(row: ListRow): number {
  const headings = headingsOf(row);
  const [first = '', second] = filled(row);
  const named = headings.some((heading) => OF_PEOPLE.includes(heading));
  if (second === undefined) return named ? 2 : 0;
  if (named) return 2 + headings.filter(Boolean).length;
  return headings.includes('team') || COUNTER.test(first) ? 1 : 0;
}

export function headingRow(rows: readonly ListRow[]): ListRow | null {
  const likenesses = rows.slice(0, TOP_ROWS).map(likeness);
  return rows[likenesses.indexOf(Math.max(1, ...likenesses))] ?? null;
}
