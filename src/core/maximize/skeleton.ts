import { type Field, openBox } from './field.ts';

/**
 * Peels open space away until only corridors one cell wide are left, with every way round a rock
 * still there. Which doors a route takes is a choice that the skeleton shows in few cells.
 */
export function skeletonOf(field: Field): Field {
  const { sides, start, goal } = field;
  const rock = field.rock.slice();
  const queued = rock.slice();
  const queue: number[] = [];
  const enqueue = (spot: number): void => {
    if (rock[spot] || queued[spot] || spot === start || spot === goal) return;
    queued[spot] = 1;
    queue.push(spot);
  };
  const enqueueAround = (spot: number): void => {
    for (let side = 0; side < 4; side++) {
      enqueue(spot + sides[side]);
      enqueue(spot + sides[side] + sides[(side + 1) & 3]);
    }
  };

  /** True when the open neighbours form one arc round the spot, so that they stay joined without it. */
  const isSpare = (spot: number): boolean => {
    let arcs = 0;
    for (let side = 0; side < 4; side++) {
      const [ahead, turn] = [sides[side], sides[(side + 1) & 3]];
      if (!rock[spot + ahead] && (rock[spot + turn] || rock[spot + ahead + turn])) arcs++;
    }
    return arcs === 1;
  };

  for (let spot = 0; spot < rock.length; spot++) if (!rock[spot] && isSpare(spot)) enqueue(spot);
  for (const spot of queue) {
    queued[spot] = 0;
    if (!isSpare(spot)) continue;
    rock[spot] = 1;
    enqueueAround(spot);
  }
  return { ...field, rock };
}

/** How far apart the field's loops lie: 1 where it is open, as every 2×2 square is a loop. */
export function loopSpacing(field: Field): number {
  const { rock, stride } = field;
  const { width, height } = openBox(field);
  // Euler's formula: loops = edges - cells + 1.
  let loops = 1;
  for (let spot = 0; spot < rock.length; spot++) {
    if (!rock[spot]) loops += 1 - rock[spot + 1] - rock[spot + stride];
  }
  return Math.sqrt((width * height) / Math.max(1, loops));
}
