import { availableParallelism } from 'node:os';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  plugins: [svelte({ configFile: false })],
  test: {
    include: ['tests/**/*.test.ts'],
    // Many tests start real processes, which a busy machine makes slow. The limit is only there to catch a hang.
    testTimeout: 60_000,
    // Much of the time goes in waiting for those.
    maxWorkers: availableParallelism() + 1,
    // Loading the host afresh for each file would take longer than its tests, so each test cleans up after itself.
    isolate: false,
    restoreMocks: true,
    setupFiles: 'tests/clean-up.ts',
  },
});
