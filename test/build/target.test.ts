import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import config from '../../vite.config.ts';
import { ROOT } from '../support/site.ts';

it('builds for the browsers that the README names', () => {
  const readme = readFileSync(join(ROOT, 'README.md'), 'utf8');
  const named = [...readme.matchAll(/(Chrome|Edge|Firefox|Safari|iOS)\s(\d+(?:\.\d+)?)/g)].map(
    ([, browser, version]) => browser.toLowerCase() + version,
  );
  expect(named).toEqual(config.build.target);
});
