import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import * as library from '../../dist/lib/index.js';
import { ROOT } from '../support/site.ts';
import { RELEASES } from './releases.ts';
import { typeErrors, typeNames } from './types.js';

describe.each(RELEASES)('$name', ({ names }) => {
  it('still has every value', () => {
    const values = Object.entries(library).map(([name, value]) => [name, typeof value]);
    expect(values).toEqual(expect.arrayContaining(names.values));
    expect(library.METHOD_NAMES).toEqual(expect.arrayContaining(names.methods));
  });

  it('still has every type', () => {
    const types = typeNames(join(ROOT, 'dist/lib/index.d.ts'));
    expect(types).toEqual(expect.arrayContaining(names.types));
  });
});

it('compiles a program written against the released types', () => {
  expect(typeErrors(join(import.meta.dirname, 'consumer.ts'))).toBe('');
});
