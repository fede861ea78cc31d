// `npm run soak [-- TIMES]`: the power-cut test, at a length that `npm test` has no time for.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { killRepeatedly } from './kills';

const data = fs.mkdtempSync(path.join(os.tmpdir(), 'knobel-soak-'));
console.log(`Playing in ${data}, which is kept if anything is lost.`);
const { kills, commands, keptInFlight } = await killRepeatedly(data, Number(process.argv[2] ?? 1000));
console.log(
  `${kills} kills over ${commands} commands, and none lost. ${keptInFlight} were stored but not yet answered.`,
);
fs.rmSync(data, { recursive: true });
