import { hasMoreLetters } from './abridge';
import { toldApart } from './tell-apart';

/** In ems, on the generous side for any of the faces. */
const LETTER = 0.7;

/** The name itself, unless this many ems would cut it to the same text as another of the table's. */
export function nameOnButton(name: string, table: readonly { readonly name: string }[], ems: number): string {
  const fits = (text: string): boolean => !hasMoreLetters(text, Math.floor(ems / LETTER));
  if (ems <= 0 || fits(name)) return name;
  return (
    toldApart(
      name,
      table.map((each) => each.name),
      fits,
    ) ?? name
  );
}
