const TOTAL =
  /^(?:(?:grand |sub)?totals?|sum|summe|gesamt(?:summe|zahl)?|insgesamt|anzahl|count|totaal)(?: (?:players|spieler|spelers))?(?:[:=(].*|[\d\s.,;]*(?:players|spieler|spelers)?)$/i;
const TALLY = /^\(?\d+ (?:players|names|entries|rows|records|spieler|teilnehmer|namen|spelers)\b/i;
const REMARK =
  /^(?:# |\/\/|(?:exported|generated|printed|created|last updated|erstellt|exportiert|gedruckt) |(?:notes?|source|stand|hinweis|quelle):|(?:page|seite) \d)|:\*?$/i;
const TITLE =
  /sign[- ]?ups?\b|\b(?:roster|tournament|league|players)\b|(?:player|name|team|entry) list|list of|(?:day|knobel|dice|club|pub) night|anmeldung|liste\b|turnier|(?:tag|knobel|spiele|schock)-?abend|inskrywing|(?:naam|spelers)lys|toernooi|\bknobeln?\b.*\d|\d[./-]\d+[./-]\d|^\*.*\*$/i;

/** A total, a footer or a caption such as "Reserves:", wherever it stands. */
export function isAside(text: string): boolean {
  return [TOTAL, TALLY, REMARK].some((pattern) => pattern.test(text));
}

/** Use only on lines above the first name. */
export function isTitle(text: string): boolean {
  return TITLE.test(text.slice(0, 200));
}
