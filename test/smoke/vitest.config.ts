import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/smoke/*.smoke.ts'],
    reporters: 'verbose',
    // These only catch hangs: speed is the benchmark's business.
    testTimeout: 300_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 30_000 } },
  },
});
