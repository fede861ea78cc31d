import { chooseData, run, type RunOptions } from '../run';
import { startServer } from '../server/server';
import { openConf } from './store';

export async function serve(pages: string, options: RunOptions & { port?: number }): Promise<void> {
  const running = run(chooseData(options), options, openConf);
  process.once('exit', running.stop);
  const serving = await startServer(running.host, pages, options.port);
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit());
  console.log(`Knobel is at ${serving.address}`);
  console.log(`The TV’s board is at /board there. Ctrl+C stops it.`);
  running.begin();
}
