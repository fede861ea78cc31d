import { buffer } from 'node:stream/consumers';
import writeWorkbook from 'write-excel-file/node';
import { entriesOf, zipped } from '../../../../electron/files/zip';

/** `sheets` holds the rows of each, by name. */
export const workbook = (sheets) =>
  writeWorkbook(Object.entries(sheets).map(([sheet, data]) => ({ sheet, data, dateFormat: 'dd.mm.yyyy' }))).toBuffer();

/** A workbook of one name, with `rows` of XML added to its sheet. */
export async function workbookWith(rows) {
  async function* parts() {
    for await (const { path, read } of entriesOf(await workbook({ List: [['Ute']] })))
      yield { path, bytes: Buffer.from((await read()).toString().replace('</sheetData>', `${rows}</sheetData>`)) };
  }
  return buffer(zipped(parts()));
}
