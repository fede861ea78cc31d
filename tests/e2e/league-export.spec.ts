import fs from 'node:fs';
import path from 'node:path';
import readWorkbook from 'read-excel-file/node';
import { saveDownload } from './downloads';
import { expect, test } from './fixture';
import { openRecords, playGame, press } from './records';

test('in the CSV file and the workbook, a name like a formula stays text', async ({ app, desk, data }) => {
  await playGame(desk, ['=1+1', 'Jürgen'], '=1+1');
  await openRecords(desk, 'League');
  const file = path.join(data, 'league.csv');
  await saveDownload(app, file, () => press(desk, 'Save as CSV'));
  expect(fs.readFileSync(file, 'utf8').split('\r\n')).toEqual([
    expect.stringMatching(/^\ufeffPlace,Player,Games,Losses,Expected,Score,/),
    expect.stringMatching(/^,Jürgen,1,0,0\.50,0\.00,/),
    expect.stringMatching(/^,'=1\+1,1,1,0\.50,2\.00,/),
    '',
  ]);

  const book = path.join(data, 'league.xlsx');
  await saveDownload(app, book, () => press(desk, 'Save for Excel'));
  const [{ data: rows }] = await readWorkbook(book);
  expect(rows[2].slice(1, 6)).toEqual(['=1+1', 1, 1, 0.5, 2]);
});
