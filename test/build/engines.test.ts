import { subset } from 'semver';
import { expect, it } from 'vitest';
import { packages } from '../../package-lock.json';
import { engines } from '../../package.json';

it('allows no version of Node that a locked package excludes', () => {
  const stricter = Object.entries(packages)
    .map(([folder, locked]) => [folder, locked.engines?.node ?? '*'])
    .filter(([, range]) => !subset(engines.node, range));
  expect(stricter).toEqual([]);
});
