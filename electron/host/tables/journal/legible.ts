import { outcomeOf, type Outcome } from '../../../../engine/outcome';
import { exists, readFile } from '../../../files/disk';
import { JournalDamage, OPENING_BYTES, rowsOf, valueOf, type JournalRow } from '../../journal/rows';
import { head as headSchema, JOURNAL_FORMAT, line as lineSchema, type GameHead } from './format';
import { headOf, type PlacedLine } from './read';
import { replay } from './replay';

/** What can still be made out in a damaged journal. */
export interface Legible {
  readonly head: GameHead | undefined;
  readonly lines: readonly PlacedLine[];
  /** The last line that gives the game's outcome, if it is readable. */
  readonly ending: (PlacedLine & { readonly outcome: Outcome }) | null;
}

const OUTCOME_ON = /,"outcome":\{.*/s;

function linesOf(rows: readonly JournalRow[]): PlacedLine[] {
  return rows.flatMap((row) => {
    const line = valueOf(lineSchema, row);
    return line ? { ...line, place: row.place } : [];
  });
}

/** A line that is cut off within its outcome still has its command, from which the outcome follows. */
function completed(head: GameHead, lines: readonly PlacedLine[], torn: JournalRow, confirmed: number): PlacedLine[] {
  const [line] = OUTCOME_ON.test(torn.text) ? linesOf([{ ...torn, text: torn.text.replace(OUTCOME_ON, '}') }]) : [];
  if (!line || line.rev > confirmed) return [];
  try {
    const { latest } = replay([{ journal: { head }, lines: [...lines, line] }]);
    return latest ? [{ ...line, outcome: outcomeOf(latest) }] : [];
  } catch (error) {
    if (error instanceof JournalDamage) return [];
    throw error;
  }
}

/** Goes by the file's own head, since another program may have replaced it. */
export function isPracticeFile(file: string): boolean {
  return exists(file) && legibleIn(file, readFile(file), 0).head?.practice === true;
}

/** `confirmed` is the highest `rev` that the journal is known to have held. */
export function legibleIn(file: string, bytes: Buffer, confirmed: number): Legible {
  const { rows, torn } = rowsOf(file, bytes, JOURNAL_FORMAT);
  const head = rows[0] && valueOf(headSchema, rows[0]);
  const whole = linesOf(rows);
  const lines = head && torn ? [...whole, ...completed(head, whole, torn, confirmed)] : whole;
  const last = lines.filter(({ outcome }) => outcome !== undefined).at(-1);
  return { head, lines, ending: last?.outcome ? { ...last, outcome: last.outcome } : null };
}

/** False for a file in which neither the start of a game nor its outcome can be made out. */
export function holdsGame(file: string, bytes: Buffer): boolean {
  const opening = rowsOf(file, bytes.subarray(0, OPENING_BYTES), JOURNAL_FORMAT, 2);
  return (
    headOf(opening.rows) !== undefined || (bytes.includes('"outcome":{') && legibleIn(file, bytes, 0).ending !== null)
  );
}
