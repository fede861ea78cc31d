import readWorkbook from 'read-excel-file/node';
import { expect, test } from 'vitest';
import { xlsxOf } from '../../../../electron/files/spreadsheet';
import { readList } from '../../../../electron/host/roster/sign-up/read';
import { knobel, launch } from '../../cli';
import { fileWith, freshFolder } from '../../folder';
import { Pub, WHOLE_GAME } from '../../pub';
import { workbook, workbookWith } from './workbooks';

const BOOK = {
  Notes: [['Bring dice']],
  Empty: [],
  Friday: [
    ['Sign-up'],
    [],
    ['Name', 'Team', 'Since', 'Paid'],
    ['Jörg Bär', 'Möwen', new Date('2026-01-09'), 0.1 + 0.2],
    [7, 'Kudu'],
  ],
};

test('the first sheet with headings is read, with its cells as they show', async () => {
  const { sheets, sheet, rows } = await readList(await workbook(BOOK));
  expect([sheets, sheet]).toEqual([['Notes', 'Friday'], 'Friday']);
  expect(rows.filter(({ ticked }) => ticked).map(({ line, cells }) => [line, ...cells])).toEqual([
    [4, 'Jörg Bär', 'Möwen', '2026-01-09', '0.3'],
    [5, '7', 'Kudu', '', ''],
  ]);
});

test('another sheet can be picked, but not one that is not there', async () => {
  const file = await workbook(BOOK);
  expect((await readList(file, { sheet: 'Notes' })).rows).toHaveLength(1);
  expect(await readList(file, { sheet: 'Monday' })).toMatchObject({ why: 'no-sheet', among: ['Notes', 'Friday'] });
});

test('one pair of cells that really is merged raises the question', async () => {
  const rows = [
    ['Name', 'Team'],
    ['Ute', { value: 'Kudu', rowSpan: 2 }],
    ['Ola', null],
    ['Piet', 'Oryx'],
  ];
  expect((await readList(await workbook({ rows }))).questions).toEqual([{ kind: 'merged', field: 'team', lines: [3] }]);
});

test('one long text in thousands of cells is refused', async () => {
  const rows = Array(2000).fill(['n'.repeat(32_000)]);
  expect((await readList(await workbook({ rows }))).why).toBe('unpacks');
});

test.each([
  ['has a row beyond the last', () => '<row r="50000000"/>'],
  ['unpacks to 100 MB', () => ' '.repeat(1e8)],
  ['has one cell in its far corner', () => '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'],
])('a small workbook that %s is refused within a 256 MB heap', async (_, rows) => {
  const file = fileWith(await workbookWith(rows()));
  const env = { NODE_OPTIONS: '--max-old-space-size=256' };
  expect(await launch(['players', 'import', file, '--data', freshFolder()], { env }).ended).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('That workbook unpacks to over'),
  });
});

test('an export has numbers as numbers and users’ text as text, and reads back', async () => {
  const names = ['=1+1', '007', 'True', '<b>&"Ute"', '3,50'];
  const file = await xlsxOf(
    [['Name', 'Score'], ...names.map((name, at) => [name, ['3', '-0,25', '3+', '1.50', ''][at]])],
    [0],
  );
  const [{ data }] = await readWorkbook(file);
  expect(data.slice(1)).toEqual([3, -0.25, '3+', 1.5, null].map((score, at) => [names[at], score]));
  expect((await readList(file)).rows.slice(1).map(({ note }) => note.name)).toEqual(names);
});

test('knobel league saves a workbook, but not over a file of another kind', async () => {
  const { data } = new Pub().play(...WHOLE_GAME);
  const file = `${freshFolder()}/league.xlsx`;
  expect((await knobel('league', '--xlsx', file, '--data', data)).exitCode).toBe(0);
  const [{ data: rows }] = await readWorkbook(file);
  expect(rows.find(([, name]) => name === 'Ben').slice(2, 5)).toEqual([1, 1, 0.33]);
  expect((await knobel('league', '--xlsx', fileWith('mine'), '--data', data)).stderr).toContain('must end in .xlsx');
});
