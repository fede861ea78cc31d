import { execFileSync } from 'node:child_process';
import { cpus } from 'node:os';
import { odds } from './odds';

// A benchmark is a name and a function that sets the scene, then returns the work to be timed.
const BENCHMARKS = { ...odds };
const RUNS = 5;

async function time(name) {
  const work = await BENCHMARKS[name]();
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Each run has a process of its own, so that neither a cache nor the compiler is warm. */
function timeCold(name) {
  return Number(execFileSync(process.execPath, [...process.execArgv, process.argv[1], '--once', name]));
}

function report(wanted = '') {
  console.log(`Median of ${RUNS} cold runs (fastest to slowest). Node ${process.version}, ${cpus()[0]?.model}.\n`);
  for (const name of Object.keys(BENCHMARKS).filter((each) => each.includes(wanted))) {
    const times = Array.from({ length: RUNS }, () => timeCold(name)).sort((a, b) => a - b);
    const [median, fastest, slowest] = [(RUNS - 1) / 2, 0, RUNS - 1].map((at) => times[at].toFixed(1));
    console.log(`${median.padStart(8)} ms  ${name} (${fastest} to ${slowest})`);
  }
}

const [first, name] = process.argv.slice(2);
if (first === '--once') console.log(await time(name));
else report(first);
