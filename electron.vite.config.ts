import { resolve } from 'node:path';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'electron-vite';
import { manual } from './scripts/pages/manual';
import { OLDEST, OLDEST_TARGETS, olderStyles, tooOldNotice } from './scripts/pages/old-browsers';

// A sandboxed preload must be CommonJS, and the oldest Electron we run on has Node 18.
const output = {
  format: 'cjs',
  dynamicImportInCjs: false,
  entryFileNames: '[name].cjs',
  chunkFileNames: '[name]-[hash].cjs',
} as const;

// The libraries that are bundled keep their notices.
const license = { fileName: 'licences.md' };

export default defineConfig({
  main: {
    build: {
      target: 'node18',
      license,
      externalizeDeps: { include: ['serialport'] },
      rollupOptions: {
        input: { main: 'electron/main.ts', cli: 'electron/cli.ts', 'history-worker': 'electron/history-worker.ts' },
        // Compact ASCII is read faster, and kept in half the memory. Names stay, for the log's stack traces.
        output: { ...output, minify: { mangle: false, compress: false, codegen: { asciiOnly: true } } },
      },
    },
  },
  preload: {
    build: { target: 'node18', rollupOptions: { input: { preload: 'electron/preload.ts' }, output } },
  },
  renderer: {
    root: 'renderer',
    plugins: [svelte({ configFile: false }), tooOldNotice(), manual()],
    worker: { format: 'es', rollupOptions: { checks: { bundlerTimings: false } } },
    css: { postcss: { plugins: [olderStyles] } },
    // Nothing is inlined, because the pages' content security policy allows no data: fonts.
    build: {
      // The other browsers know all of this one's syntax, and electron-vite takes no other.
      target: `chrome${OLDEST.chrome}`,
      cssTarget: OLDEST_TARGETS,
      license,
      minify: true,
      assetsInlineLimit: 0,
      rollupOptions: { input: resolve('renderer/index.html'), checks: { bundlerTimings: false } },
    },
  },
});
