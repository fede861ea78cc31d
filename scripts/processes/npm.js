import { dirname, join } from 'node:path';

/** npm runs every script in the checkout, whichever folder the user typed the command in. */
export function callerFolder() {
  return process.env.INIT_CWD ?? process.cwd();
}

/** npm passes SIGTERM only to the shell between it and us, and Debian's shell dies without passing it on. */
export function endWithNpm() {
  if (!process.env.npm_lifecycle_event) return;
  const parent = process.ppid;
  const watch = setInterval(() => {
    if (process.ppid === parent) return;
    clearInterval(watch);
    process.kill(process.pid, 'SIGTERM');
  }, 100).unref();
}

/**
 * On Windows `npm` is a batch file that needs a shell, so run its script: `npm_execpath`, or else Node's own copy.
 * @param {string[]} args
 * @returns {[command: string, args: string[]]}
 */
export function npmCommand(args) {
  const script = process.env.npm_execpath;
  if (script?.endsWith('npm-cli.js')) return [process.execPath, [script, ...args]];
  if (process.platform !== 'win32') return ['npm', args];
  return [process.execPath, [join(dirname(process.execPath), 'node_modules/npm/bin/npm-cli.js'), ...args]];
}
