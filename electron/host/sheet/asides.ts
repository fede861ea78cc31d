import type { SheetRow } from '../../../protocol/sheet';

const SUM = '^(?:(?:grand |sub)?totals?|sum|(?:zwischen)?summe|gesamt(?:summe|zahl)?|insgesamt|anzahl|count|totaal)';
const TOTAL = new RegExp(
  `${SUM}(?:$|[:=(]|\\b.*\\d| (?:paid|due|players|signed|spieler|spelers))|^\\(?\\d+ (?:players|names|entries|rows|records|spieler|teilnehmer|namen|spelers)\\b`,
  'i',
);
const REMARK =
  /^(?:# |\/\/ |(?:exported|generated|printed|created|last updated|erstellt|exportiert|gedruckt) |(?:notes?|source|stand|hinweis|quelle):|(?:page|seite) \d|(?:from|to|von|bis|time|uhrzeit)$)|[:?]\*?$/i;

/** A total, a footer or a caption such as "Reserves:". "Total Recall" is one only with a figure beside it. */
export function asideIn({ cells }: SheetRow, cell: string): 'total' | 'title' | null {
  if (TOTAL.test(cell) || (new RegExp(`${SUM} `, 'i').test(cell) && cells.some((each) => /^\D{0,3}\d/.test(each))))
    return 'total';
  return REMARK.test(cell) ? 'title' : null;
}
