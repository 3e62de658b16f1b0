import { expect, it } from 'vitest';
import { compileKernel } from '../../build/kernel.js';
import { FLOOD_MODULE } from '../../src/core/route/kernels/fields/flood-module.ts';

it('holds the WebAssembly kernel as its source compiles today', async () => {
  expect(FLOOD_MODULE).toEqual([...(await compileKernel())]);
});
