import { expect, it } from 'vitest';
import { deviceOf } from '../../src/state/device.ts';

it.each([
  ['desktop', 16, 600],
  ['desktop', 4, 300],
  ['desktop', undefined, 600],
  ['phone', 8, 300],
  ['phone', 0.5, 50],
  ['phone', undefined, 150],
])('on a %s that reports %s GB, a search may take %d MB', (kind, deviceMemory, megabytes) => {
  const page = { navigator: { deviceMemory }, matchMedia: () => ({ matches: kind === 'phone' }) };
  expect(deviceOf(page).memory).toBe(megabytes * 1e6);
});
