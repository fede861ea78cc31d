/** Fewer are enough while tuning. */
export const RUNS = Number(process.env.KNOBEL_BENCH_RUNS ?? 3);

export function percentile(values, share) {
  const sorted = [...values].sort((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * share))];
}

export const median = (values) => percentile(values, 0.5);

export async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

const STUCK_MS = 5 * 60_000;

function unlessStuck(name, trial, stuckMs) {
  let timer;
  const stuck = new Promise((_, reject) => {
    timer = setTimeout(() => reject(new Error(`The trial “${name}” is stuck.`)), stuckMs);
  });
  return Promise.race([trial(), stuck]).finally(() => clearTimeout(timer));
}

/**
 * Runs each of `trials` several times, taking turns so that all meet the same machine. A trial gives a number or an
 * object of numbers, and the result has the median of each.
 */
export async function medians(trials, stuckMs = STUCK_MS) {
  const results = Object.fromEntries(Object.keys(trials).map((name) => [name, []]));
  for (let run = 0; run < RUNS; run++) {
    for (const [name, trial] of Object.entries(trials)) results[name].push(await unlessStuck(name, trial, stuckMs));
  }
  const middle = (values) =>
    typeof values[0] === 'number'
      ? median(values)
      : Object.fromEntries(Object.keys(values[0]).map((field) => [field, middle(values.map((each) => each[field]))]));
  return Object.fromEntries(Object.entries(results).map(([name, values]) => [name, middle(values)]));
}

// A target says whether a figure meets it, given the floor that was measured beside it.
export const times = (factor) => ({ label: `${factor}× floor`, met: (figure, floor) => figure <= floor * factor });
export const plus = (margin) => ({ label: `floor + ${margin}`, met: (figure, floor) => figure <= floor + margin });
export const under = (limit) => ({ label: `under ${limit}`, met: (figure) => figure < limit });
export const atLeast = (share) => ({
  label: `${share * 100}% of floor`,
  met: (figure, floor) => figure >= floor * share,
});
