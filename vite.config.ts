import react from '@vitejs/plugin-react';
import { defineConfig } from 'vitest/config';
import { manual } from './build/manual-plugin.js';
import { offline } from './build/offline-plugin.js';
import { python, pythonFiles } from './build/python-plugin.js';
import { sandbox } from './build/sandbox-plugin.js';
import { scriptText } from './build/script-text-plugin.js';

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
    manual(),
    python(),
    offline(),
    sandbox([react(), scriptText(), manual(), pythonFiles()]),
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
    // Vitest would leave one core idle, which is half of a small machine.
    maxWorkers: '100%',
    // Only catches hangs: speed is the benchmark's business.
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
