import Papa from 'papaparse';
import type { SheetFailure } from '../../../protocol/failure';
import { SEPARATORS, type Separator, type SheetRow } from '../../../protocol/sheet';

const LINE_END = /\r{1,2}\n|[\r\v\f\u0085\u2028\u2029]/g;
/** Excel's own first line, such as `sep=;`. */
const DECLARATION = /^"?sep=([\t;|,])"?[\t;|, ]*$/im;
const QUOTED = '"[^"]*(?:""[^"]*)*"';
/** Marks that belong to a name: a bar for a click letter, the comma before "Jr.", and one that ends a line. */
const IN_A_NAME = /(?<=^|\s)\|+(?=\p{L})|, ?(?:[js]n?r|jun|sen|junior|senior|ii|iii|iv)\b|,$/gimu;

function guess(lines: readonly string[]): string | undefined {
  const { meta, errors } = Papa.parse(lines.join('\n'), { delimitersToGuess: SEPARATORS.slice(1), preview: 10 });
  return errors.some(({ type }) => type === 'Delimiter') ? undefined : meta.delimiter;
}

/** Papa Parse picks among the lines that have cells. A bar, or a comma and a space, counts only if most lines have one. */
export function separatorOf(text: string): Separator {
  const bare = text.replace(new RegExp(`${QUOTED}|"`, 'g'), 'x').replace(IN_A_NAME, '');
  const lines = bare.split('\n', 200).filter((line) => /[\p{L}\p{N}]/u.test(line));
  const marked = lines.filter((line) => /[\t;|,]/.test(line));
  const common = marked.length > lines.length / 2 && !lines.some((line) => /^\W*(?:name[sn]?|naam)\W*$/i.test(line));
  const sample = common ? marked : marked.filter((line) => /[\t;]|,\S/.test(line));
  // A title may have other marks than the table under it.
  const found = DECLARATION.exec(text)?.[1] ?? [0, 1, 2].map((titles) => guess(sample.slice(titles))).find(Boolean);
  return SEPARATORS.find((each) => each === found) ?? '';
}

/** One kind of line end, and nothing that a chat or DOS has put around the list. */
export function plainText(decoded: string): string {
  return decoded
    .replaceAll('\x1a', '')
    .replace(LINE_END, '\n')
    .replace(/^```\w*$/gm, '');
}

/** Stops after `most` rows that hold anything. */
export function rowsOf(whole: string, separator: Separator, most: number): SheetRow[] | SheetFailure {
  const text = whole.replace(DECLARATION, '');
  const rows: SheetRow[] = [];
  const keep = (line: number, cells: string[]): boolean => !cells.some(Boolean) || rows.push({ line, cells }) <= most;
  if (separator === '') {
    // Here a quote is part of the name, as in "Big" Jim, unless it wraps the whole line.
    const unwrapped = (line: string): string =>
      new RegExp(`^(${QUOTED}),?$`).exec(line)?.[1]?.slice(1, -1).replaceAll('""', '"') ?? line;
    text.split('\n').every((line, at) => keep(at + 1, [unwrapped(line.trim())]));
    return rows;
  }

  // Papa Parse sees a quote only as a cell's very first character, not after a space or Excel's equals sign.
  const csv = text.replace(new RegExp(`(^|[${separator}]) *=?(${QUOTED})`, 'gm'), '$1$2');
  let [start, line, failure]: [number, number, SheetFailure | null] = [0, 1, null];
  Papa.parse<string[]>(csv, {
    delimiter: separator,
    newline: '\n',
    step: ({ data, errors, meta }, parser) => {
      if (errors.length > 0) failure = { code: 'bad-list', why: 'quote', line };
      if (failure || !keep(line, data)) parser.abort();
      line += csv.slice(start, meta.cursor).split('\n').length - 1;
      start = meta.cursor;
    },
  });
  return failure ?? rows;
}
