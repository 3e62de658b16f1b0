// A link holds each cell's cost, less 1, in four layers of bits. The lowest bit comes first.
import { MAX_COST } from '../../model/level.ts';
import { normalCosts } from '../../model/weights.ts';
import { damagedLink } from './faults.ts';

export const COST_LAYERS = 4;

export function layersOfCosts(costs: Uint8Array): Uint8Array[] {
  return Array.from({ length: COST_LAYERS }, (_, bit) =>
    costs.map((cost) => ((cost - 1) >> bit) & 1),
  );
}

export function costsOfLayers([
  ones,
  twos,
  fours,
  eights,
]: readonly Uint8Array[]): Uint8Array | null {
  const costs = ones.map(
    (one, cell) => 1 + one + 2 * twos[cell] + 4 * fours[cell] + 8 * eights[cell],
  );
  if (costs.some((cost) => cost > MAX_COST)) throw damagedLink();
  return normalCosts(costs);
}
