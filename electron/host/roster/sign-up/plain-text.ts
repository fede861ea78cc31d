import type { SignUpFailure } from '../../../../protocol/failure';
import { MEGABYTES } from '../../../../protocol/limits';
import { decodeText } from '../../../files/decode';
import { TOO_LARGE } from './faults';

/** How a ZIP (xlsx, ods, numbers) and an old Office file (xls) begin. */
const WORKBOOKS = ['504b0304', 'd0cf11e0'];
const DOCUMENT = /^\s*(?:%PDF-|\{\\rtf|<(?:\?xml|!doctype|html|table)\b|BEGIN:VCARD|(?:\[\s*)?\{\s*"|\[\s*")/i;
/** Invisible characters that editors and chat apps insert, except the joiners that Persian and emoji need. */
const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u202a-\u202c\u2060\u2066-\u2069\ufeff]/g;
const LINE_END = /\r{1,2}\n|[\r\v\f\u0085\u2028\u2029]/g;
/** Around a list that was copied from a chat. */
const FENCE = /^```\w*$/gm;
const DOS_END_OF_FILE = '\x1a';

/** A file's text with one kind of line end and one kind of space. */
export function plainText(file: Buffer): { readonly text: string } | SignUpFailure {
  if (file.length > MEGABYTES.list * 1e6) return TOO_LARGE;
  if (WORKBOOKS.includes(file.toString('hex', 0, 4))) return { code: 'bad-list', why: 'workbook' };
  const decoded = decodeText(file).replace(INVISIBLE, '');
  if (decoded.includes('\0') || DOCUMENT.test(decoded)) return { code: 'bad-list', why: 'not-text' };
  const text = decoded.replaceAll(DOS_END_OF_FILE, '').replace(LINE_END, '\n').replace(FENCE, '');
  return { text: text.replace(/\p{Zs}/gu, ' ') };
}
