import { type Box } from '../../model/geometry.ts';
import { indexAt } from '../../route/padded-grid.ts';
import { type Steps } from '../../steps.ts';
import { type InducedPathSearch } from './induced-path-search.ts';
import { WindowSearch } from './window-search.ts';

const TRIES_PER_ROCK = 12;

/** Reroutes a path, window by window, round the rocks it runs over. Null if one cannot be avoided. */
export function* avoidRocks(search: InducedPathSearch, path: Int32Array): Steps<Int32Array | null> {
  const { grid, random } = search;
  const struck = path.filter((index) => grid.rock[index]);
  if (struck.length === 0) return path;
  const current = new WindowSearch(grid, path, random);
  for (const rock of struck) {
    for (let tries = 0; current.onPath[rock]; tries++) {
      if (tries === TRIES_PER_ROCK) return null;
      const box = current.windowRound(rock, { width: 10 + (tries >> 1), height: 12 + tries });
      search.activity = { task: 'window', box };
      const lifted = rocksOnPath(current, box);
      for (const index of lifted) current.onPath[index] = 0;
      if (yield* current.resolve(box, { width: 100 * (1 + tries), stripWidth: 6, force: true }))
        continue;
      for (const index of lifted) current.onPath[index] = 1;
    }
  }
  return current.path();
}

/** Those on the window's edge are left for another window, as the path outside may lean on them. */
function rocksOnPath({ grid, onPath, board }: WindowSearch, box: Box): number[] {
  const inset = (edge: number, boardEdge: number): number => Number(edge !== boardEdge);
  const [right, bottom] = [box.x + box.width, box.y + box.height];
  const rocks: number[] = [];
  for (
    let y = box.y + inset(box.y, board.y);
    y < bottom - inset(bottom, board.y + board.height);
    y++
  ) {
    for (
      let x = box.x + inset(box.x, board.x);
      x < right - inset(right, board.x + board.width);
      x++
    ) {
      const index = indexAt(grid, x, y);
      if (grid.rock[index] && onPath[index]) rocks.push(index);
    }
  }
  return rocks;
}
