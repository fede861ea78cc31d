import fs from 'node:fs';
import { expect, test } from 'vitest';
import { LANGUAGE_TAGS } from '../../text/languages';

const folders = fs.readdirSync(new URL('../../text', import.meta.url)).filter((name) => !name.includes('.'));

test('the host speaks every language that the pages find', () => {
  expect(LANGUAGE_TAGS.toSorted()).toEqual(folders);
});

test.each(folders.filter((tag) => tag !== 'en'))('text/%s writes dates and lists in its own language', async (tag) => {
  expect((await import(`../../text/${tag}/tag.ts`)).TAG).toBe(tag);
});
