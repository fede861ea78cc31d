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
 * On Windows `npm` is a batch file that needs a shell, so its script is run directly where npm has named it.
 * @param {string[]} args
 * @returns {[command: string, args: string[]]}
 */
export function npmCommand(args) {
  const script = process.env.npm_execpath;
  return script?.endsWith('npm-cli.js') ? [process.execPath, [script, ...args]] : ['npm', args];
}
