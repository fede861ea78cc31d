import type { SeenDie, Sight } from '../protocol/camera';
import { look, TRAY_SIDES } from './look';
import { chance, OVERVIEW, type Networks } from './networks';
import { cut, distance, gridOver, longerSide, type Grey } from './picture';
import { flawOf, isDark } from './quality';

const COVERED = 0.6;

async function isCovered({ spotter }: Networks, overview: Grey): Promise<boolean> {
  const scores = await spotter([overview]);
  return chance(Math.max(...scores)) > COVERED;
}

/** What lies in the tray. Unsure dice come first, since a typed digit replaces the first, and the rest high to low. */
export async function sightOf(networks: Networks, tray: Grey): Promise<Sight> {
  const { dice, doubtful } = await look(networks, tray, TRAY_SIDES);
  const [side, overview] = [longerSide(tray), cut(tray, gridOver(tray, OVERVIEW))];
  return {
    dice: [...dice]
      .sort((a, b) => Number(a.sure) - Number(b.sure) || (a.sure ? b.face - a.face : a.certainty - b.certainty))
      .map(({ x, y, size, face, sure }) => ({ x: x / side, y: y / side, size: size / side, face, sure })),
    doubtful,
    covered: await isCovered(networks, overview),
    flaw: isDark(overview) ? 'dark' : flawOf(tray, dice),
  };
}

export function sameSight(a: Sight, b: Sight): boolean {
  const isIn = (die: SeenDie): boolean =>
    b.dice.some((other) => other.face === die.face && distance(die, other) < die.size / 4);
  return a.covered === b.covered && a.dice.length === b.dice.length && a.dice.every(isIn);
}
