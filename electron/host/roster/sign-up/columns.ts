import { range } from '../../../../engine/list';
import { MAX_NAMES } from '../../../../protocol/limits';
import type { SignUpField } from '../../../../protocol/roster';
import type { SheetChoices, SheetRow } from '../../../../protocol/sheet';
import { holds, type Layout, type SheetKind } from '../../sheet/layout';

// Headings are known in English, German and Afrikaans.
const PERSON =
  '(?:players?|participants?|members?|entrants?|attendees?|guests?|person|regulars?|(?:mit)?spieler|teilnehme(?:r|nde)|mitglied(?:er)?|spelers?|deelnemers?|stammgaste?)(?: ?in(?:nen)?)?';
const NAME = '(?:name[sn]?|naam)';
/** A name of something else, or of someone who only pays. */
const OTHERS =
  '^(?!ticket name$|.*(?:mail|phone|order|buyer|kaufer|besteller|purchas|payer|billing|compan|firm|event|product|item|user|file|emergency|contact|captain|\\bid\\b)).*';

const exactly = (words: string): RegExp => new RegExp(`^(?:${words})$`);
const within = (words: string): RegExp => new RegExp(`${OTHERS}(?:${words})`);
const WHOLE = `(?:(?:full|your|dein|ihr|voller|volle|jou|${PERSON}) ?)*${NAME}|${PERSON}(?: \\d+)?`;
const [FIRST, LAST] = [
  '(?:first|given|christian|fore) ?name|vorname|rufname|voornaam|noemnaam|^first$',
  '(?:last|family|sur) ?name|(?:nach|familien|zu)name|familienaam|^(?:last|van)$',
];
const BOTH =
  '(?=.*\\b(?:first|vor|name|naam))(?=.+ (?:last|surname|nachname|van|vorname))(?:.*\\b(?:and|und|en)\\b.*|(?:name|vorname) (?:surname|nachname|vorname))';
const [TEAM, CLUB, NICK] = [
  'team|mannschaft|\\bspan(?:naam)?\\b',
  '\\b(?:club|klub|verein|group|gruppe|groep|squad)',
  '\\bnick ?(?:name)?$|spitzname|bynaam',
];

const SURE = new RegExp(`^(?:${WHOLE}|${TEAM})$|${NAME}\\b|^wie hei`);

const ANSWER =
  /^(?:yes|no|maybe|if need be|y|n|x|ok|ja|j|nein|nee|vielleicht|true|false|wahr|falsch|(?:un)?paid|bezahlt|offen|betaal|approved|declined)$/i;
const NOT_WORDS = /^(?:N\$|R|NAD|EUR)? ?\d[\d.,]* ?(?:EUR|Euro)?$|^\d[\d./-]+[T ]\d+:\d|\w@[\w-]+\.\w|^https?:/;

/** Whether it could be a name or a team, and is not a number, a date, an address or a tick. */
export function isWordy(cell: string): boolean {
  return /\p{L}/u.test(cell) && !ANSWER.test(cell) && !NOT_WORDS.test(cell);
}

export const SIGN_UP: SheetKind<SignUpField> = {
  // A heading goes to the first of these that it matches.
  fields: {
    team: [exactly(`(?:${TEAM})s?(?: ?${NAME})?`), within(TEAM), within(CLUB)],
    'first-name': [new RegExp(`^(?!${BOTH})(?:${FIRST})$`), new RegExp(`^(?!${BOTH})${within(FIRST).source}`)],
    surname: [new RegExp(`^(?!${BOTH})(?:${LAST})$`), new RegExp(`^(?!${BOTH})${within(LAST).source}`)],
    name: [exactly(WHOLE), new RegExp(`^(?!.*(?:${NICK}))${within(`${NAME}\\b|^wie hei`).source}`), within(NICK)],
  },
  isHeadings: (words, fields) => {
    const [first = ''] = words;
    // "Nick", "Van" and "Player 1" are somebody's names, unless other headings stand beside them.
    const sure = words.filter((each) => SURE.test(each));
    if (words.length === 1)
      return exactly(`${WHOLE}|${FIRST}|${TEAM}|nickname`).test(first) && !/\d|^first$/.test(first);
    if (sure.length === 1 && fields.length === 1 && /\d/.test(sure.join())) return false;
    return (sure.length > 0 && fields.length > 0) || /^(?:#|no|(?:lfd )?nr|id)$/.test(first);
  },
  fits: (_, cell) => isWordy(cell),
  // It leaves room for titles, and for numbered places that nobody has taken.
  mostRows: 2 * MAX_NAMES,
};

/** Makes sure of a column for the names: without a heading that says so, it is the only one of words. */
export function withNames(
  layout: Layout<SignUpField>,
  body: readonly SheetRow[],
  { columns: given = {} }: SheetChoices,
): Layout<SignUpField> {
  const { columns, questions, width } = layout;
  const parts = (['name', 'first-name', 'surname'] as const).filter((field) => field in columns);
  // Naming the one column sets the guessed halves aside, and the other way round.
  const chosen = parts.filter((field) => field in given);
  const whole = chosen.includes('name') || chosen.length === 2;
  const kept = Object.fromEntries(
    Object.entries(columns).filter(([field]) => !whole || field === 'team' || field in given),
  );
  const open = questions.filter(({ field }) => !whole || field === 'team');
  if (parts.length > 0 || open.some(({ field }) => field !== 'team'))
    return { ...layout, columns: kept, questions: open };

  const wide = body.filter(({ cells }) => cells.filter(Boolean).length > 1);
  const free = range(0, width - 1).filter((at) => at !== columns.team);
  const worded = free.filter((at) => width === 1 || holds(wide.length > 0 ? wide : body, at, isWordy));
  if (worded.length === 1 && !('name' in given)) return { ...layout, columns: { ...columns, name: worded[0] } };
  const among = worded.length > 0 ? worded : range(0, width - 1);
  return { ...layout, questions: [{ kind: 'column', field: 'name', among }, ...questions] };
}
