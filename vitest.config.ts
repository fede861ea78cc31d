import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/**/*.test.ts'],
    exclude: ['tests/e2e/**'],
    // Many tests start real processes, which a busy machine makes slow. The limit is only there to catch a hang.
    testTimeout: 60_000,
    unstubEnvs: true,
  },
});
