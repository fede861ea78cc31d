import { axeFaults } from './axe';
import { expect, test } from './fixture';

const click = (page, name) => page.getByRole('button', { name, exact: true }).click();
const group = (form, name) => form.getByRole('list', { name }).getByRole('listitem');
const pick = (form, name, contents) =>
  form.getByLabel('Open a file').setInputFiles({ name, mimeType: 'text/csv', buffer: Buffer.from(contents, 'latin1') });

async function importForm(desk) {
  await click(desk, 'Club');
  await click(desk, 'Regulars');
  return desk.getByRole('region', { name: 'Import a list' });
}

test('a pasted list is previewed and added, and a file then brings the teams', async ({ desk }) => {
  const form = await importForm(desk);
  await form.getByLabel('List of names').fill('1. Jörg Bär\n2. <b>Ute</b>\n3. jörg bär');
  await click(form, 'Preview');
  await expect(group(form, 'New')).toContainText(['Jörg Bär', '<b>Ute</b>']);
  await expect(group(form, 'Repeated')).toContainText('also in line 1');
  await click(form, 'Add 2 names');
  await expect(form.getByRole('alert')).toHaveText('2 names added.');

  await pick(form, 'liste.csv', 'Anmeldung\r\nSpieler;Mannschaft\r\nJörg Bär;Möwen\r\nJoerg Baer;Kudu\r\n');
  await expect(group(form, 'Known already')).toContainText('joins Möwen');
  await expect(group(form, 'Nearly the same')).toContainText('like the regular Jörg Bär');
  expect(await axeFaults(desk, 'preview')).toEqual([]);
  await click(form, 'Add 1 name');
  await expect(form.getByRole('alert')).toHaveText('1 name added, 1 known already.');
});

test('a refusal names the cure, and takes the last preview away', async ({ desk }) => {
  const form = await importForm(desk);
  await pick(form, 'long.csv', Array.from({ length: 5000 }, (_, at) => `Guest ${at}`).join('\n'));
  await expect(group(form, 'New (5000)')).toHaveCount(20);
  await click(form, 'Show more (4980 left)');
  await expect(group(form, 'New')).toHaveCount(270);

  await pick(form, 'list.xlsx', 'PK\x03\x04');
  await expect(form.getByRole('alert')).toContainText('Save it as “CSV UTF-8”');
  await expect(form.getByRole('button', { name: /^Add/ })).toHaveCount(0);
  await pick(form, 'huge.csv', 'a'.repeat(9e6));
  await expect(form.getByRole('alert')).toContainText('over 5 MB');
});
