// npm's `prepare` script: builds the `knobel` command for `npm pack`, and for an install from git.
import { prepare } from './checkout/prepare.js';
import { exitOnStop } from './processes/stop.js';

// npm sets this only when packing. A plain `npm ci` also runs this script, perhaps under the launcher's lock.
if (process.env.npm_package_resolved !== undefined) {
  // npm hands its own flags down, but the build needs a real, local install, and one that does not run us again.
  Object.assign(process.env, {
    npm_config_global: 'false',
    npm_config_location: 'project',
    npm_config_dry_run: 'false',
    npm_config_ignore_scripts: 'true',
  });
  await exitOnStop(prepare);
}
