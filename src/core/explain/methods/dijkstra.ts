import { type Maze } from '../../model/maze.ts';
import { Movement } from '../../route/movement.ts';
import { NO_STATE, type Trace } from '../../route/trace.ts';
import { type Steps } from '../../steps.ts';

/** A binary heap of numbers, least first. */
class Heap {
  private readonly items: number[] = [];

  push(item: number): void {
    const { items } = this;
    let at = items.length;
    for (; at > 0 && items[(at - 1) >> 1] > item; at = (at - 1) >> 1)
      items[at] = items[(at - 1) >> 1];
    items[at] = item;
  }

  pop(): number | undefined {
    const { items } = this;
    const [least] = items;
    const last = items.pop();
    if (last === undefined || items.length === 0) return last;
    let at = 0;
    for (let child = 1; child < items.length; at = child, child = 2 * at + 1) {
      if (child + 1 < items.length && items[child + 1] < items[child]) child++;
      if (items[child] >= last) break;
      items[at] = items[child];
    }
    items[at] = last;
    return least;
  }
}

/** The textbook algorithm, on a table in which an open cell costs 1 and a wall is out of reach. */
export function* dijkstra(maze: Maze, _breaks: number, trace: Trace): Steps<Int32Array | null> {
  const size = maze.walls.length;
  const costs = new Float32Array(size).map((_, cell) => (maze.walls[cell] ? Infinity : 1));
  const distances = new Float32Array(size).fill(Infinity);
  const parents = new Int32Array(size).fill(NO_STATE);
  const movement = Movement.inMaze(maze);
  const around = new Int32Array(4);
  const queue = new Heap();
  distances[maze.start] = 0;
  queue.push(maze.start);

  let [layerDistance, layerSize] = [0, 0];
  // An entry is distance × size + cell.
  for (let entry = queue.pop(); entry !== undefined; entry = queue.pop()) {
    const cell = entry % size;
    const distance = (entry - cell) / size;
    if (distance > distances[cell]) continue;
    if (distance > layerDistance) {
      yield layerSize;
      [layerDistance, layerSize] = [distance, 0];
    }
    const state = trace.add(cell, 0, parents[cell]);
    layerSize++;
    if (cell === maze.goal) {
      yield layerSize;
      return trace.pathTo(state);
    }
    for (let side = 0, sides = movement.stepsFrom(cell, around); side < sides; side++) {
      const next = around[side];
      if (distance + costs[next] >= distances[next]) continue;
      distances[next] = distance + costs[next];
      parents[next] = state;
      queue.push(distances[next] * size + next);
    }
  }
  yield layerSize;
  return null;
}
