import { cpus } from 'node:os';
import { RUNS } from './measure';

// Each of these files exports `rows`, which yields { what, figure, unit, floor?, target? }.
const DESKTOP = ['start', 'keys', 'frames', 'endurance', 'camera'];
const SUITES = ['odds', 'computer', 'http', 'event', 'history', 'backup', 'photos', ...DESKTOP];

function line({ what, figure, unit, floor, target }) {
  const shown = (value) => `${value.toFixed(value < 10 ? 2 : value < 100 ? 1 : 0)} ${unit}`;
  const beside = floor === undefined ? [] : [`floor ${shown(floor)}`];
  const verdict = target ? [`target ${target.label}: ${target.met(figure, floor) ? 'met' : 'MISSED'}`] : [];
  return `${shown(figure).padStart(14)}  ${[what, ...beside, ...verdict].join('; ')}`;
}

const wanted = process.argv.length > 2 ? process.argv.slice(2) : SUITES;
if (wanted.some((name) => !SUITES.includes(name))) {
  console.error(`Pick from: ${SUITES.join(', ')}.`);
  process.exit(1);
}

// So that the folders and the servers are cleared away.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));

console.log(`Medians of ${RUNS} runs. Node ${process.version}, ${cpus().length} cores of ${cpus()[0]?.model}.`);
for (const name of wanted) {
  console.log(`\n${name}`);
  if (DESKTOP.includes(name) && !process.env.KNOBEL_TEST_ELECTRON) console.log('Skipped: it needs Electron.');
  else for await (const row of (await import(`./${name}`)).rows()) console.log(line(row));
}
