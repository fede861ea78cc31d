import { terminal } from '../../text/terminal';
import { writeWhole } from '../files/durable';
import { causeOf, UserError } from '../files/errors';
import { xlsxOf, type Cells } from '../files/spreadsheet';

/** The ending is required, so that a slip of the hand overwrites no other kind of file. */
export async function saveWorkbook(file: string, { head, rows, texts }: Cells): Promise<void> {
  if (!/\.xlsx$/i.test(file)) throw new UserError(terminal.notXlsx(file));
  const bytes = await xlsxOf([head, ...rows], texts);
  try {
    writeWhole(file, bytes);
  } catch (error) {
    throw new UserError(terminal.unwritable(file, causeOf(error)));
  }
}
