import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';

const PURE = 'tests/{engine,text}/**/*.test.ts';

export default defineConfig({
  plugins: [svelte({ configFile: false })],
  test: {
    // Many tests start real processes, which a busy machine makes slow. The limit is only there to catch a hang.
    testTimeout: 60_000,
    unstubEnvs: true,
    projects: [
      // Pure functions leave nothing behind, so their files may share a worker.
      { extends: true, test: { name: 'pure', include: [PURE], isolate: false } },
      { extends: true, test: { name: 'real', include: ['tests/**/*.test.ts'], exclude: [PURE, 'tests/e2e/**'] } },
    ],
  },
});
