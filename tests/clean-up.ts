import { afterEach, vi } from 'vitest';

// Files share a worker, and Vitest's own options would undo these only after the next file has been loaded.
afterEach(() => {
  vi.unstubAllEnvs();
  vi.unstubAllGlobals();
  vi.useRealTimers();
});
