import { onTestFinished, vi } from 'vitest';
import { asking } from '../../page';

/** Sets the local clock, until the test ends. */
export function clockAt(time) {
  vi.useFakeTimers({ toFake: ['Date'] });
  vi.setSystemTime(new Date(time));
  onTestFinished(() => vi.useRealTimers());
}

/** A game among `players` in which `loser` takes both legs. */
export const lostBy = (loser, players = 'Anna Ben Cleo') => [
  `new namibia ${players}`,
  '1 starts',
  `${loser} loses to 111`,
  `${loser} loses to 111`,
];

export const idOf = (pub, name) => pub.host.settings.current.roster.find((person) => person.name === name).id;

/** Each row of the league as "Ben 2/3": losses and games. */
export async function league(pub, period = {}) {
  const { rows } = await asking(pub, 'league', period);
  return rows.map(({ name, losses, games }) => `${name} ${losses}/${games}`);
}

export async function rowOf(pub, name, call = 'league') {
  return (await asking(pub, call)).rows.find((row) => row.name === name);
}
