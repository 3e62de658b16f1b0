import { isClassic } from '../../model/level.ts';
import { type Bound } from './bound.ts';

/**
 * A shortest path of P cells never touches itself, so it touches 3P + 1 of the 2WH + W + H edges of
 * the board. That fails wherever a route may pass a cell twice, as it may on the way to a checkpoint.
 */
export const wasteBound: Bound = {
  supports: ({ level }) => isClassic(level),
  mostCells: ({ level: { width, height } }) => (2 * width * height + width + height - 1) / 3,
};
