import type { SheetRow } from '../../../protocol/sheet';

const TOTAL =
  /^((grand |sub)?totals?|sum|(zwischen)?summe|gesamt(summe|zahl)?|insgesamt|anzahl|count|totaal)($|[:=(]|\b.*\d| (paid|due|players|signed|spieler|spelers))|^\(?\d+ (players|names|entries|rows|records|spieler|teilnehmer|namen|spelers)\b/i;
const REMARK =
  /^(# |https?:|\p{L}+: |\/\/ |(exported|generated|printed|created|last updated|erstellt|exportiert|gedruckt) |(notes?|source|stand|hinweis|quelle):|(page|seite) \d|(from|to|von|bis|time|uhrzeit)( \d|$))|^\D*[:?]\*?$/iu;

/** Whether a row is a total, a footer or a caption such as "Reserves:". Its first cell says so, and a figure beside it. */
export function asideOf({ cells }: SheetRow): 'total' | 'title' | null {
  const [first = '', ...others] = cells.filter(Boolean);
  const said = [first, ...others.filter((cell) => /^\D{0,3}\d/.test(cell))].join(' ');
  return TOTAL.test(first) || TOTAL.test(said) ? 'total' : REMARK.test(first) ? 'title' : null;
}
