import type { MadeUpNames } from '../made-up-names';

export const madeUpNames: MadeUpNames = {
  standIn: (number) => `Spieler ${number}`,
  erased: (number) => `Früherer Gast ${number}`,
};
