import { terminal } from '../../text/terminal';
import { chooseData, type RunOptions } from '../flags';
import { run } from '../run';
import { startServer } from '../server/server';
import { openConf } from './store';

function announce(address: string): void {
  console.log(terminal.address(address));
  console.log(terminal.whereTheBoardIs);
}

export async function serve(pages: string, options: RunOptions): Promise<void> {
  const running = await run(chooseData(options), options, openConf);
  const { host } = running;
  process.once('exit', running.stop);
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit());
  await startServer(host, pages, { ...options, announce });
  if (host.sharing.on && host.sharing.addresses.length === 0) console.log(terminal.waitingForNetwork);
  running.begin();
}
