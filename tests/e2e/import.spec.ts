import { workbook } from '../electron/host/sheet/workbooks';
import { axeFaults } from './axe';
import { expect, test } from './fixture';
import { openRecords, press } from './records';

const notes = (form) => form.locator('td.note');
const pick = (form, name, contents) =>
  form.getByLabel('Open a file').setInputFiles({ name, mimeType: 'text/csv', buffer: Buffer.from(contents, 'latin1') });

async function importForm(desk) {
  await openRecords(desk, 'Regulars');
  return desk.getByRole('region', { name: 'Import a list' });
}

test('a pasted list is added, and a file in another encoding then brings the teams', async ({ desk }) => {
  const form = await importForm(desk);
  await form.getByLabel('Pasted list').fill('1. Jörg Bär\n2. <b>Ute</b>\n3. jörg bär');
  await press(form, 'Preview');
  await expect(notes(form)).toHaveText(['Jörg Bär: new', '<b>Ute</b>: new', /also in line 1/]);
  await press(form, 'Add 2 names');
  await expect(form.getByRole('alert')).toHaveText('2 names added.');

  await pick(form, 'liste.csv', 'Spieler;Mannschaft\r\nJ\x9arg B\x8ar;M\x9awen\r\nJoerg Baer;Kudu\r\n');
  await form.getByLabel('If letters look wrong').selectOption('macintosh');
  await expect(notes(form)).toContainText(['Jörg Bär (Möwen): known already', 'like the regular Jörg Bär']);
  await press(form, 'Add 1 name');
  await expect(form.getByRole('alert')).toHaveText('1 name added, 1 known already.');
});

test('wrong guesses about a workbook are mended in the preview', async ({ desk }) => {
  const form = await importForm(desk);
  const book = await workbook({
    Staff: [['Name'], ['Otto']],
    Friday: [
      ['Wer', 'Seite', 'Name'],
      ['Ute', 'Kudu', 'Otto'],
      ['Ute', 'Oryx', 'Otto'],
      ['Summe', 'Oryx', 'Otto'],
      ['Ola', 'Kudu', 'Otto'],
    ],
  });
  await pick(form, 'list.xlsx', book);
  await form.getByLabel('Sheet').selectOption('Friday');
  await expect(notes(form).nth(2)).toContainText('Otto: also in line 2');
  await form.getByLabel('Column A holds').selectOption('Name');
  await form.getByLabel('Column B holds').selectOption('Team');
  await expect(form.getByLabel('Column C holds')).toHaveValue('');
  await expect(form.getByText('One row needs a look first.')).toBeVisible();
  await expect(form.getByRole('button', { name: /^Add/ })).toBeDisabled();
  expect(await axeFaults(desk, 'preview')).toEqual([]);

  await form.getByLabel('Cell A3').fill('Ute B');
  await form.getByLabel('Take line 4').click();
  await form.getByLabel('Take line 5').click();
  await expect(notes(form)).toHaveText([
    'Left out: headings',
    'Ute (Kudu): new',
    'Ute B (Oryx): new',
    'Summe (Oryx): new',
    'Left out: unticked',
  ]);
  await expect(form.getByLabel('Take line 4')).toBeChecked();
  await press(form, 'Add 3 names');
  await expect(desk.getByRole('list', { name: 'Regulars' }).getByRole('listitem')).toContainText([
    'Summe',
    'Ute',
    'Ute B',
  ]);
});

test('the preview asks where it is in doubt, and the heading row can be moved', async ({ desk }) => {
  const form = await importForm(desk);
  await pick(form, 'list.csv', 'Wer,Seite\nUte,Kudu\nOla,\nPiet,');
  await form.getByLabel('Headings are in').selectOption('line 1');
  await form
    .getByRole('group', { name: 'Which column holds the name?' })
    .getByRole('button', { name: 'A Wer' })
    .click();
  await form.getByLabel('Column B holds').selectOption('Team');
  await press(form, 'Yes, take the team above');
  await expect(notes(form)).toContainText(['Ute (Kudu)', 'Ola (Kudu)', 'Piet (Kudu)']);
});

test('a refused change leaves the preview as it was, and stepping through meanings takes none away', async ({
  desk,
}) => {
  const form = await importForm(desk);
  await pick(form, 'list.txt', '"Big" Jim\nUte');
  await form.getByLabel('Cells end at').selectOption('a comma');
  await expect(form.getByRole('alert')).toContainText('quotation mark');
  await expect(form.getByLabel('Cells end at')).toHaveValue('0');
  await press(form, 'Cancel');

  await pick(form, 'list.csv', 'Vorname;Nachname;Seite\nUte;Nel;Kudu');
  for (const key of [...Array(4).fill('ArrowDown'), 'Tab']) await form.getByLabel('Column C holds').press(key);
  await expect(notes(form).last()).toHaveText('Ute Nel (Kudu): new');
});

test('a long list shows what it leaves out at once, and a refusal names the cure', async ({ desk }) => {
  const form = await importForm(desk);
  await pick(form, 'long.csv', [...Array.from({ length: 5000 }, (_, at) => `Guest ${at}`), 'Total'].join('\n'));
  await expect(notes(form).last()).toHaveText('Left out: a total');
  await press(form, 'Show more (4900 left)');
  await expect(notes(form)).toHaveCount(601);
  await press(form, 'Cancel');
  await pick(form, 'list.xlsx', 'PK\x03\x04');
  await expect(form.getByRole('alert')).toContainText('Save it as xlsx or CSV');
  await pick(form, 'huge.csv', 'a'.repeat(9e6));
  await expect(form.getByRole('alert')).toContainText('over 5 MB');
});
