// Each peer is set up outside the clock, as its docs advise, and returns the cells of its route.
import EasyStar from 'easystarjs';
import createGraph from 'ngraph.graph';
import ngraph from 'ngraph.path';
import PF from 'pathfinding';

export const matrixOf = ({ width, height, walls }) =>
  Array.from({ length: height }, (_, y) => Array.from(walls.subarray(y * width, (y + 1) * width)));
const endsOf = ({ width, start, goal }) =>
  [start, goal].flatMap((cell) => [cell % width, Math.floor(cell / width)]);

function pathfinding(makeFinder) {
  return (maze) => {
    const grid = new PF.Grid(matrixOf(maze));
    // A search spoils its grid. The docs' copy for each search is left off the clock.
    return () => {
      const copy = grid.clone();
      return () => makeFinder().findPath(...endsOf(maze), copy).length;
    };
  };
}

export const PEERS = {
  'NBA*'({ width, walls, start, goal }) {
    const graph = createGraph();
    walls.forEach(
      (wall, cell) => wall || graph.addNode(cell, { x: cell % width, y: Math.floor(cell / width) }),
    );
    walls.forEach((wall, cell) => {
      if (!wall && (cell + 1) % width > 0 && !walls[cell + 1]) graph.addLink(cell, cell + 1);
      if (!wall && walls[cell + width] === 0) graph.addLink(cell, cell + width);
    });
    const heuristic = (a, b) => Math.abs(a.data.x - b.data.x) + Math.abs(a.data.y - b.data.y);
    const finder = ngraph.nba(graph, { distance: () => 1, heuristic });
    return () => () => finder.find(start, goal).length;
  },

  easystarjs(maze) {
    const finder = new EasyStar.js();
    finder.setGrid(matrixOf(maze));
    finder.setAcceptableTiles([0]);
    finder.enableSync();
    return () => () => {
      let cells;
      finder.findPath(...endsOf(maze), (path) => (cells = path?.length ?? 0));
      finder.calculate();
      return cells;
    };
  },

  'pathfinding A*': pathfinding(() => new PF.AStarFinder()),
  'pathfinding JPS': pathfinding(
    () => new PF.JumpPointFinder({ diagonalMovement: PF.DiagonalMovement.Never }),
  ),
};

/** Breadth-first search over every (cell, breaks) pair, in typed arrays, for the length alone. */
export function plainSearch({ width, walls, start, goal }, breaks) {
  const size = walls.length;
  const seen = new Uint8Array(size * (breaks + 1));
  const queue = new Int32Array(seen.length);
  let tail = 0;
  const visit = (cell, used) => {
    const state = (used + walls[cell]) * size + cell;
    if (used + walls[cell] > breaks || seen[state]) return;
    seen[state] = 1;
    queue[tail++] = state;
  };
  visit(start, 0);
  for (let head = 0, cells = 1; head < tail; cells++) {
    for (const end = tail; head < end; head++) {
      const used = (queue[head] / size) | 0;
      const cell = queue[head] - used * size;
      if (cell === goal) return cells;
      const x = cell % width;
      if (x + 1 < width) visit(cell + 1, used);
      if (x > 0) visit(cell - 1, used);
      if (cell + width < size) visit(cell + width, used);
      if (cell >= width) visit(cell - width, used);
    }
  }
  return 0;
}
