import { defineConfig } from '@playwright/test';
import { testLaunchOptions } from './build/browsers.js';

export default defineConfig({
  testDir: 'test/browser',
  forbidOnly: true,
  fullyParallel: true,
  // A test spends much of its time waiting, so three keep two cores busy.
  workers: 3,
  reporter: 'dot',
  // These only catch hangs: speed is the benchmark's business.
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: {
    launchOptions: testLaunchOptions(),
    viewport: { width: 1280, height: 800 },
    // A search is then shown finished, so no test races with its playback unless it asks to.
    contextOptions: { reducedMotion: 'reduce' },
    serviceWorkers: 'block',
  },
});
