// `npm run -s knobel -- ARGS`. The CLI runs in this process, so its output, signals and exit code are its own.
import { createRequire } from 'node:module';
import { cliEntry } from './checkout/paths.js';
import { prepare } from './checkout/prepare.js';
import { callerFolder, endWithNpm } from './processes/npm.js';
import { exitOnStop } from './processes/stop.js';

endWithNpm();
await exitOnStop(prepare);
process.chdir(callerFolder());
process.argv[1] = cliEntry;
createRequire(import.meta.url)(cliEntry);
