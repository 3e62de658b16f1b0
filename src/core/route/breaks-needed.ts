import { mazeOf } from '../model/classic.ts';
import { isClassic, lanesOf } from '../model/level.ts';
import { type Puzzle } from '../model/puzzle.ts';
import { type Steps } from '../steps.ts';
import { findRoute } from './find-route.ts';
import { allowsBreaks, legOfMaze, legTo, MOST_STEPS, Movement } from './movement.ts';

const CELLS_PER_STEP = 4096;

/**
 * The fewest breaks that give any route, or Infinity if no number does. It floods the open cells,
 * then the obstacles that it met, and so on.
 */
export function* breaksNeeded(puzzle: Puzzle): Steps<number> {
  const { level } = puzzle;
  if (!allowsBreaks(level)) return (yield* findRoute(puzzle, 0)) ? 0 : Infinity;
  const [lane] = lanesOf(level);
  const movement = Movement.ofLane(puzzle, lane);
  const { isTarget } = isClassic(level)
    ? legOfMaze(mazeOf(puzzle))
    : legTo(level, lane.starts, lane.targets[0]);
  const seen = new Uint8Array(movement.nodeCount);
  const steps = new Int32Array(MOST_STEPS);
  let flood = [...lane.starts];
  for (let breaks = 0, visited = 0; flood.length > 0; breaks++) {
    const obstaclesMet: number[] = [];
    for (let cell = flood.pop(); cell !== undefined; cell = flood.pop()) {
      if (isTarget(cell)) return breaks;
      for (let step = movement.stepsFrom(cell, steps) - 1; step >= 0; step--) {
        const next = steps[step];
        if (seen[next]) continue;
        seen[next] = 1;
        (movement.obstacles[next] ? obstaclesMet : flood).push(next);
      }
      if (++visited % CELLS_PER_STEP === 0) yield CELLS_PER_STEP;
    }
    flood = obstaclesMet;
  }
  return Infinity;
}
