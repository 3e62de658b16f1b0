// Slow, plain references that share no code with src/.

export function sides({ width, height }, cell) {
  const [x, y] = [cell % width, Math.floor(cell / width)];
  return [
    [x + 1, y],
    [x - 1, y],
    [x, y + 1],
    [x, y - 1],
  ]
    .filter(([a, b]) => a >= 0 && b >= 0 && a < width && b < height)
    .map(([a, b]) => b * width + a);
}

/** Cells on the shortest route that breaks nothing, or null. */
export function plainLength(maze, walls = maze.walls) {
  const cells = new Map([[maze.start, 1]]);
  for (const [cell, length] of cells) {
    if (cell === maze.goal) return length;
    for (const next of sides(maze, cell)) {
      if (!walls[next] && !cells.has(next)) cells.set(next, length + 1);
    }
  }
  return null;
}

export function* subsets(items, size, from = 0) {
  if (size === 0) yield [];
  for (let at = from; size > 0 && at < items.length; at++) {
    for (const rest of subsets(items, size - 1, at + 1)) yield [items[at], ...rest];
  }
}

export function cellsWhere(maze, wanted) {
  return [...maze.walls.keys()].filter(wanted);
}

export function withCells(walls, cells, value) {
  const changed = walls.slice();
  for (const cell of cells) changed[cell] = value;
  return changed;
}

/** Removes every set of at most `breaks` walls in turn. */
export function bruteSolve(maze, breaks) {
  const walls = cellsWhere(maze, (cell) => maze.walls[cell]);
  let best = { cells: null, broken: 0 };
  for (let size = 0; size <= Math.min(breaks, walls.length); size++) {
    for (const removed of subsets(walls, size)) {
      const cells = plainLength(maze, withCells(maze.walls, removed, 0));
      if (cells !== null && cells < (best.cells ?? Infinity)) best = { cells, broken: size };
    }
  }
  return best;
}

/** Cells on the shortest route within `breaks`, by visiting every (cell, breaks used), or null. */
export function walkerLength(maze, breaks) {
  const size = maze.walls.length;
  const cells = new Map([[maze.start, 1]]);
  for (const [state, length] of cells) {
    if (state % size === maze.goal) return length;
    for (const next of sides(maze, state % size)) {
      const used = Math.floor(state / size) + maze.walls[next];
      if (used <= breaks && !cells.has(used * size + next))
        cells.set(used * size + next, length + 1);
    }
  }
  return null;
}

/** Adds every set of walls in turn. */
export function bruteMaximize(maze, { budget = null, breaks = 0 } = {}) {
  const free = cellsWhere(
    maze,
    (cell) => !maze.walls[cell] && cell !== maze.start && cell !== maze.goal,
  );
  let best = { cells: 0, walls: 0 };
  for (let size = 0; size <= Math.min(budget ?? Infinity, free.length); size++) {
    for (const added of subsets(free, size)) {
      const walls = withCells(maze.walls, added, 1);
      const unbroken = plainLength(maze, walls) ?? 0;
      const cells = unbroken > best.cells ? walkerLength({ ...maze, walls }, breaks) : 0;
      if (cells > best.cells) best = { cells, walls: size };
    }
  }
  return best;
}

/** Every path from start to goal that never touches itself, as lists of cells. */
export function* inducedPaths(maze, path = [maze.start]) {
  const head = path.at(-1);
  if (head === maze.goal) yield path;
  for (const next of head === maze.goal ? [] : sides(maze, head)) {
    if (maze.walls[next] || path.includes(next)) continue;
    if (sides(maze, next).some((cell) => cell !== head && path.includes(cell))) continue;
    yield* inducedPaths(maze, [...path, next]);
  }
}
