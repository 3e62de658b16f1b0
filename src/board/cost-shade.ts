// Costly ground is darker the more it costs.
import { MAX_COST } from '../core/model/level.ts';

/** A cost of 2 must already be easy to tell from plain ground. */
const LEAST_SHADE = 0.25;

/** How far a cost's colour is from that of open ground, from 0 to 1. */
export function costShade(cost: number): number {
  return cost <= 1 ? 0 : LEAST_SHADE + ((1 - LEAST_SHADE) * (cost - 2)) / (MAX_COST - 2);
}
