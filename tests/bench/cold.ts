import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { createInterface } from 'node:readline';
import { setTimeout as delay } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { ELECTRON, SWITCHES } from './desktop';

const SETTLE_MS = 4000;

/** When the page last painted its largest text, which on the board is after its font has come. */
const PAINTED = `new Promise((resolve) => new PerformanceObserver((list) => {
  resolve(performance.timeOrigin + list.getEntries().at(-1).startTime);
}).observe({ type: 'largest-contentful-paint', buffered: true }))`;

async function debuggerOf(child) {
  for await (const line of createInterface(child.stderr)) {
    const address = /ws:\/\/([\d.:]+)/.exec(line)?.[1];
    if (address) return address;
  }
  throw new Error('Electron ended before it had a window.');
}

async function evaluate(address, expression) {
  const [page] = await (await fetch(`http://${address}/json`)).json();
  const socket = new WebSocket(page.webSocketDebuggerUrl);
  await once(socket, 'open');
  socket.send(JSON.stringify({ id: 1, method: 'Runtime.evaluate', params: { expression, awaitPromise: true } }));
  const [answer] = await once(socket, 'message');
  socket.close();
  return JSON.parse(answer).result.result.value;
}

const read = (pid, file) => fs.readFileSync(`/proc/${pid}/${file}`, 'utf8');

function childrenOf(pid, thread) {
  try {
    return read(pid, `task/${thread}/children`).match(/\d+/g) ?? [];
  } catch (error) {
    if (error.code === 'ENOENT' || error.code === 'ESRCH') return [];
    throw error;
  }
}

const threadsOf = (pid) => fs.readdirSync(`/proc/${pid}/task`);
const sum = (values) => values.reduce((total, value) => total + value, 0);

function familyOf(pid) {
  const children = threadsOf(pid).flatMap((thread) => childrenOf(pid, thread));
  return [pid, ...children.flatMap(familyOf)];
}

/** Over all of an app's processes. Shared pages count once, and a tick is a hundredth of a second. */
function usageOf(pid) {
  const family = familyOf(pid);
  const ticksOf = (each) => sum(read(each, 'stat').split(') ')[1].split(' ').slice(11, 13).map(Number));
  return {
    megabytes: sum(family.map((each) => Number(/Pss: +(\d+)/.exec(read(each, 'smaps_rollup'))[1]))) / 1024,
    cpuMs: 10 * sum(family.map(ticksOf)),
  };
}

/** Starts an app with nothing attached to it, and asks only afterwards when it painted what it `shows`. `idleMs` needs Linux. */
export async function coldStart(args, shows, idleMs = 0) {
  const started = Date.now();
  const child = spawn(ELECTRON, [...args, ...SWITCHES, '--remote-debugging-port=0'], {
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  process.prependOnceListener('exit', () => child.kill());
  try {
    const address = await debuggerOf(child);
    child.stderr.resume();
    await delay(SETTLE_MS);
    const idle = {};
    if (idleMs) {
      const before = usageOf(child.pid);
      await delay(idleMs);
      const { megabytes, cpuMs } = usageOf(child.pid);
      Object.assign(idle, { megabytes, cpu: (100 * (cpuMs - before.cpuMs)) / idleMs });
    }
    if (!(await evaluate(address, `document.querySelector('${shows}') !== null`)))
      throw new Error(`It shows no ${shows}.`);
    return { ms: (await evaluate(address, PAINTED)) - started, ...idle };
  } finally {
    if (child.kill()) await once(child, 'exit');
  }
}
