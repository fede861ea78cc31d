import type { MadeUpNames } from '../made-up-names';

export const madeUpNames: MadeUpNames = {
  standIn: (number) => `Player ${number}`,
  erased: (number) => `Former player ${number}`,
};
