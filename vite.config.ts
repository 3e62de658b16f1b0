import react from '@vitejs/plugin-react';
import { defineConfig } from 'vitest/config';
import { offline } from './.ci/offline-plugin.js';
import { sandbox } from './.ci/sandbox-plugin.js';

export default defineConfig({
  // Relative addresses let the site run from any sub-path.
  base: './',
  plugins: [react(), offline(), sandbox([react()])],
  build: { outDir: 'dist/site', modulePreload: { polyfill: false } },
  test: {
    include: ['test/**/*.test.{ts,tsx}'],
    // Only catches hangs: speed is the benchmark's business.
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
