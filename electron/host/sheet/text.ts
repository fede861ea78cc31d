import Papa from 'papaparse';
import type { SheetFailure } from '../../../protocol/failure';
import type { SheetChoices } from '../../../protocol/brought-sheet';
import { SEPARATORS, type Separator, type SheetRow, type Source } from '../../../protocol/sheet';
import { decodeText, encodingOf } from '../../files/decode';

const DOCUMENT = /\0|^\s*(?:%PDF-|\{\\rtf|<(?:\?xml|!doctype|html|table)\b|BEGIN:VCARD|(?:\[\s*)?\{\s*"|\[\s*")/i;
/** Excel's own first line, such as `sep=;`, a chat's fence, and the end of a DOS file. */
const WRAPPING = /^"?sep=[\t;|,]"?[\t;|, ]*$|^```\w*$|\cZ/gim;
const QUOTED = '"[^"]*(?:""[^"]*)*"';
/** Marks that belong to a name: a bar for a click letter, the comma before "Jr.", and one that ends a line. */
const IN_A_NAME = /(?<=^|\s)\|+(?=\p{L})|, ?(?:[js]n?r|jun|sen|junior|senior|ii|iii|iv)\b|,$/gimu;

/** Papa Parse picks among the lines that have cells. A bar, or a comma and a space, counts only if most lines have one. */
function separatorOf(text: string): Separator {
  const bare = text.replace(new RegExp(`${QUOTED}|"`, 'g'), 'x').replace(IN_A_NAME, '');
  const lines = bare.split('\n', 200).filter((line) => /[\p{L}\p{N}]/u.test(line));
  const marked = lines.filter((line) => /[\t;|,]/.test(line));
  const common = marked.length > lines.length / 2 && !lines.some((line) => /^\W*(?:name[sn]?|naam)\W*$/i.test(line));
  const sample = common ? marked : marked.filter((line) => /[\t;]|,\S/.test(line));
  // A title or two may have other marks than the table.
  const guesses = [0, 1, 2].map((at) =>
    Papa.parse(sample.slice(at).join('\n'), { delimitersToGuess: SEPARATORS.slice(1) }),
  );
  return SEPARATORS.find((each) => each === guesses.find(({ errors }) => errors.length === 0)?.meta.delimiter) ?? '';
}

/** Stops after `most` rows that hold anything. */
export function readText(
  bytes: Buffer,
  choices: SheetChoices,
  most: number,
): (Source & { rows: SheetRow[] }) | SheetFailure {
  const encoding = choices.encoding ?? encodingOf(bytes);
  const text = decodeText(bytes, encoding)
    .replace(/\r{1,2}\n|[\r\v\f\u0085\u2028\u2029]/g, '\n')
    .replace(WRAPPING, '');
  if (DOCUMENT.test(text)) return { code: 'bad-list', why: 'not-text' };
  const separator = choices.separator ?? separatorOf(text);
  // Papa Parse sees a quote only as a cell's very first character. In a plain list, "Big" Jim keeps his.
  const csv = separator
    ? text.replace(new RegExp(`(^|[${separator}]) *=?(${QUOTED})`, 'gm'), '$1$2')
    : text.replace(/^ *(".*"),? *$/gm, '$1').replace(/^(?="(?![^"\n]*(?:""[^"\n]*)*"$))/gm, ' ');
  const rows: SheetRow[] = [];
  let [start, line] = [0, 1];
  let failure = null as SheetFailure | null;
  Papa.parse<string[]>(csv, {
    delimiter: separator || '\0',
    newline: '\n',
    step: ({ data: cells, errors, meta }, parser) => {
      if (errors.length > 0) failure = { code: 'bad-list', why: 'quote', line };
      if (failure || (cells.some(Boolean) && rows.push({ line, cells }) > most)) parser.abort();
      line += csv.slice(start, meta.cursor).split('\n').length - 1;
      start = meta.cursor;
    },
  });
  return failure ?? { sheets: [], sheet: null, text: { encoding, separator }, rows };
}
