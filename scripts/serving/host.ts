import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { cliEntry } from '../checkout/paths.js';
import { exitCodeOf } from '../processes/child.js';

interface Host {
  /** Undefined if the host ended without ever listening. */
  address: URL | undefined;
  exitCode: Promise<number>;
  stop: () => void;
}

/** Starts `knobel serve`, passes its output on, and returns once it has printed its address. */
export async function startHost(args: string[], cwd: string): Promise<Host> {
  const host = spawn(process.execPath, [cliEntry, 'serve', ...args], { cwd, stdio: ['inherit', 'pipe', 'inherit'] });
  const exitCode = exitCodeOf(host);
  const listening = new Promise<URL>((resolve) => {
    createInterface({ input: host.stdout }).on('line', (line) => {
      console.log(line);
      const printed = /http:\/\/127\.0\.0\.1:\d+\//.exec(line);
      if (printed) resolve(new URL(printed[0]));
    });
  });
  const address = await Promise.race([listening, exitCode.then(() => undefined)]);
  return { address, exitCode, stop: () => host.kill() };
}
