import { openBox, type PaddedGrid } from '../../route/padded-grid.ts';

/**
 * Peels open space away until only corridors one cell wide are left, with every way round a rock
 * still there. The choice of doors is then a search over far fewer cells.
 */
export function skeletonOf(grid: PaddedGrid): PaddedGrid {
  const { sides, start, goal } = grid;
  const rock = grid.rock.slice();
  const queued = rock.slice();
  const queue: number[] = [];
  const enqueue = (index: number): void => {
    if (rock[index] || queued[index] || index === start || index === goal) return;
    queued[index] = 1;
    queue.push(index);
  };
  const enqueueAround = (index: number): void => {
    for (let side = 0; side < 4; side++) {
      enqueue(index + sides[side]);
      enqueue(index + sides[side] + sides[(side + 1) & 3]);
    }
  };

  /**
   * True when the open neighbours form one arc round the index, so that they stay joined without
   * it.
   */
  const isRemovable = (index: number): boolean => {
    let arcs = 0;
    for (let side = 0; side < 4; side++) {
      const [ahead, turn] = [sides[side], sides[(side + 1) & 3]];
      if (!rock[index + ahead] && (rock[index + turn] || rock[index + ahead + turn])) arcs++;
    }
    return arcs === 1;
  };

  for (let index = 0; index < rock.length; index++)
    if (!rock[index] && isRemovable(index)) enqueue(index);
  for (const index of queue) {
    queued[index] = 0;
    if (!isRemovable(index)) continue;
    rock[index] = 1;
    enqueueAround(index);
  }
  return { ...grid, rock };
}

/** How far apart the grid's loops lie: 1 where it is open, as every 2×2 square is a loop. */
export function loopSpacing(grid: PaddedGrid): number {
  const { rock, stride } = grid;
  const { width, height } = openBox(grid);
  // Euler's formula: loops = edges - cells + 1.
  let loops = 1;
  for (let index = 0; index < rock.length; index++) {
    if (!rock[index]) loops += 1 - rock[index + 1] - rock[index + stride];
  }
  return Math.sqrt((width * height) / Math.max(1, loops));
}
