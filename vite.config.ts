import react from '@vitejs/plugin-react';
import { defineConfig } from 'vitest/config';
import { offline } from './.ci/offline-plugin.js';
import { python, pythonFiles } from './.ci/python-plugin.js';
import { sandbox } from './.ci/sandbox-plugin.js';
import { scriptText } from './.ci/script-text-plugin.js';

// Importing a file of the core does nothing by itself, so a bundle need not hold one that it never calls.
const rolldownOptions = {
  treeshake: { moduleSideEffects: [{ test: /[\\/]src[\\/]core[\\/]/, sideEffects: false }] },
};

export default defineConfig({
  // Relative addresses let the site run from any sub-path.
  base: './',
  plugins: [
    react(),
    scriptText(),
    python(),
    offline(),
    sandbox([react(), scriptText(), pythonFiles()]),
  ],
  build: {
    outDir: 'dist/site',
    // The styles need subgrid (Chrome) and :has (Firefox), and the readers need lookbehind (Safari).
    target: ['chrome117', 'edge117', 'firefox121', 'safari16.4', 'ios16.4'],
    modulePreload: { polyfill: false },
    // Some hosts skip the hidden folder that Vite would put it in.
    license: { fileName: 'licenses.txt' },
    rolldownOptions,
  },
  worker: { rolldownOptions },
  test: {
    include: ['test/**/*.test.{ts,tsx}'],
    // Only catches hangs: speed is the benchmark's business.
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
