import fs from 'node:fs';
import { vi } from 'vitest';

/**
 * Has a file behave as on Windows while another program holds it: opening, renaming and deleting it all fail. It is let
 * go after `ms`, or by the returned function. The run under Wine holds real files.
 */
export function hold(file, ms = Infinity) {
  let until = performance.now() + ms;
  const check = (syscall, given) => {
    if (performance.now() >= until || !given.includes(file)) return;
    throw Object.assign(new Error('EBUSY: resource busy or locked'), { code: 'EBUSY', syscall, path: file });
  };
  const guard = (module, name, wrap) => {
    const real = vi.isMockFunction(module[name]) ? module[name].getMockImplementation() : module[name];
    vi.spyOn(module, name).mockImplementation(wrap((...given) => (check(name, given), real(...given))));
  };
  for (const name of ['openSync', 'readFileSync', 'renameSync', 'unlinkSync']) guard(fs, name, (step) => step);
  const asPromise =
    (step) =>
    async (...given) =>
      step(...given);
  for (const name of ['open', 'readFile', 'rename']) guard(fs.promises, name, asPromise);
  return () => (until = 0);
}
