import { expect } from '@playwright/test';
import { seatPlayers, story, type } from './pad';

export const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

export async function openRecords(desk, name) {
  await press(desk, 'Club');
  await press(desk, name);
}

export async function openSettings(desk, name) {
  await press(desk, 'Settings');
  await press(desk, name);
}

/** A whole game under Namibia's rules, in which the other of the two throws an Aus in both legs. */
export async function playGame(desk, names, loser) {
  await seatPlayers(desk, names);
  const seat = names.indexOf(loser) + 1;
  await type(desk, `/1 /${seat}111 /${seat}111`);
  await expect(story(desk)).toContainText(`${loser} loses, and buys the beer`);
}
