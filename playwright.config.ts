import { defineConfig } from '@playwright/test';
import { launchOptions } from './.ci/find-browser.js';

export default defineConfig({
  testDir: 'test/browser',
  forbidOnly: true,
  fullyParallel: true,
  workers: 2,
  reporter: 'dot',
  // These only catch hangs: speed is the benchmark's business.
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: { launchOptions: launchOptions(), viewport: { width: 1280, height: 800 } },
});
