import { execFile } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { scratch } from './host';
import { medians, timed } from './measure';
import { tenYears } from './ten-years';

const PEAK = "data:text/javascript,process.on('exit',()=>console.log('peak',process.resourceUsage().maxRSS))";

/** A Node program's time and its most memory, in a heap of 256 MB. */
async function measured(...args) {
  let output;
  const node = ['--max-old-space-size=256', '--import', PEAK];
  const took = await timed(async () => (output = await promisify(execFile)(process.execPath, [...node, ...args])));
  return { seconds: took / 1000, megabytes: Number(/peak (\d+)/.exec(output.stdout)[1]) / 1000 };
}

export async function* rows() {
  for (const games of [2000, 20_000]) {
    const [{ data }, folder] = [tenYears(games, 5), scratch()];
    const [file, packed, target] = ['backup.zip', 'packed', 'restored'].map((name) => path.join(folder, name));
    const afresh = (...args) => {
      fs.rmSync(target, { recursive: true, force: true });
      return measured(...args);
    };
    const { save, saveFloor, restore, restoreFloor } = await medians({
      save: () => measured('out/main/cli.cjs', 'backup', file, '--data', data),
      saveFloor: () => measured('tests/bench/backup-floor.js', 'pack', path.join(data, 'tables/1'), packed),
      restore: () => afresh('out/main/cli.cjs', 'restore', file, '--data', target),
      restoreFloor: () => afresh('tests/bench/backup-floor.js', 'unpack', packed, target),
    });
    yield { what: `The backup of ${games} five-player games`, figure: fs.statSync(file).size / 1e6, unit: 'MB' };
    for (const [what, figure, floor] of [
      ['Saving it', save, saveFloor],
      ['Restoring it', restore, restoreFloor],
    ]) {
      yield { what, figure: figure.seconds, floor: floor.seconds, unit: 's' };
      yield { what: 'The most memory meanwhile', figure: figure.megabytes, floor: floor.megabytes, unit: 'MB' };
    }
  }
}
