// Search with costs and diagonals. Each peer is set up outside the clock, and gives the cells of its path.
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import createGraph from 'ngraph.graph';
import ngraph from 'ngraph.path';
import PF from 'pathfinding';
import { readInput } from '../../src/core/formats/read.ts';
import { mazeOf, puzzleOf } from '../../src/core/model/maze.ts';
import { lanesOf } from '../../src/core/model/level.ts';
import { withCosts, withDiagonals } from '../../src/core/model/level-edits.ts';
import { Random } from '../../src/core/random.ts';
import { costValue } from '../../src/core/route/route.ts';
import { findRoute } from '../../src/core/route/find-route.ts';
import { Movement } from '../../src/core/route/movement.ts';
import { finish } from '../../src/core/steps.ts';
import { matrixOf } from './peers.ts';
import { geometricMean, median, report, time, times } from './report.ts';
import { generated } from './solve.ts';

const SIDE = 256;
/** Processor time, which other work on the machine disturbs less than it does the clock. */
function processorMs(action) {
  const before = process.cpuUsage();
  action();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

const costOf = (puzzle) => finish(findRoute(puzzle, 0))?.cost;

function ngraphSearch(makeFinder) {
  return ({ width, walls }, movement) => {
    const graph = createGraph();
    const steps = new Int32Array(8);
    const open = [...walls.keys()].filter((cell) => !walls[cell]);
    for (const cell of open) graph.addNode(cell, { x: cell % width, y: Math.floor(cell / width) });
    // A step's cost depends on its direction only where cells have costs.
    const oriented = open.some((cell) => movement.entryCost(cell) > 1);
    for (const cell of open) {
      for (const to of steps.subarray(0, movement.stepsFrom(cell, steps))) {
        if (!walls[to] && (oriented || to > cell))
          graph.addLink(
            cell,
            to,
            movement.entryCost(to) * (movement.isDiagonal(cell, to) ? Math.SQRT2 : 1),
          );
      }
    }
    const saving = movement.hasDiagonals ? 2 - Math.SQRT2 : 0;
    const heuristic = ({ data: a }, { data: b }) => {
      const [across, down] = [Math.abs(a.x - b.x), Math.abs(a.y - b.y)];
      return across + down - saving * Math.min(across, down);
    };
    const finder = makeFinder(graph, { oriented, heuristic, distance: (_, __, link) => link.data });
    return (start, goal) => () =>
      finder
        .find(start, goal)
        .map(({ id }) => id)
        .toReversed();
  };
}

/** It has no cell costs, so it is left out where there are any. */
function pathfindingSearch(Finder) {
  return (maze, _, hasCosts) => {
    if (hasCosts) return null;
    const { width } = maze;
    const grid = new PF.Grid(matrixOf(maze));
    const finder = new Finder({
      diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles,
      heuristic: PF.Heuristic.octile,
    });
    return (start, goal) => {
      const copy = grid.clone();
      const ends = [start, goal].flatMap((cell) => [cell % width, Math.floor(cell / width)]);
      return () => finder.findPath(...ends, copy).map(([x, y]) => y * width + x);
    };
  };
}

const PEERS = {
  'ngraph NBA*': ngraphSearch(ngraph.nba),
  'ngraph A*': ngraphSearch(ngraph.aStar),
  'pathfinding A*': pathfindingSearch(PF.AStarFinder),
  'pathfinding JPS': pathfindingSearch(PF.JumpPointFinder),
};

function timePeer(name, maze, puzzle) {
  const movement = Movement.ofLane(puzzle, lanesOf(puzzle.level)[0]);
  const prepare = PEERS[name](maze, movement, puzzle.level.costs !== null);
  if (!prepare) return null;
  return median(
    [1, 2, 3].map(() => {
      const search = prepare(maze.start, maze.goal);
      let path = [];
      const ms = processorMs(() => (path = search()));
      const { straight, diagonal } = movement.costOf(Int32Array.from(path));
      if (costValue(straight, diagonal) !== costOf(puzzle))
        console.error(
          `${name} found a cost of ${costValue(straight, diagonal)}, not ${costOf(puzzle)}.`,
        );
      return ms;
    }),
  );
}

function againstPeers() {
  const names = Object.keys(PEERS);
  const row = report(
    `Costs and diagonals at ${SIDE}×${SIDE}`,
    'Maze',
    'Mazebreak',
    ...names,
    'Lead (target: 3×)',
  );
  const leads = ['noise', 'braided', 'rooms'].flatMap((kind) => {
    const maze = generated(kind, SIDE);
    const random = new Random(1);
    const costly = withCosts(
      puzzleOf(maze),
      maze.walls.map(() => 1 + random.below(9)),
    );
    const puzzles = {
      diagonals: withDiagonals(puzzleOf(maze), true),
      costs: costly,
      both: withDiagonals(costly, true),
    };
    return Object.entries(puzzles).map(([weights, puzzle]) => {
      const ours = median(Array.from({ length: 21 }, () => processorMs(() => costOf(puzzle))));
      const theirs = names.map((name) => timePeer(name, maze, puzzle));
      const lead = Math.min(...theirs.filter((ms) => ms !== null)) / ours;
      row(
        lead >= 3,
        `${kind}, ${weights}`,
        time(ours),
        ...theirs.map((ms) => (ms === null ? '' : time(ms))),
        times(lead),
      );
      return lead;
    });
  });
  row(
    geometricMean(leads) >= 3,
    'Geometric mean',
    '',
    ...names.map(() => ''),
    times(geometricMean(leads)),
  );
}

/** A Moving AI scenario file lists searches, with their costs, on the map of the same name beside it. */
function scenarios(paths) {
  const row = report('Moving AI scenarios', 'File', 'Searches', 'Costs that agree');
  for (const path of paths) {
    const maze = mazeOf(readInput(readFileSync(path.replace(/\.scen$/, ''))).puzzle);
    const lines = readFileSync(path, 'utf8').trim().split('\n').slice(1);
    const right = lines.filter((line) => {
      const [x, y, goalX, goalY, cost] = line.trim().split(/\s+/).slice(4).map(Number);
      const ends = { start: y * maze.width + x, goal: goalY * maze.width + goalX };
      // The files round to six digits.
      return (
        Math.abs(
          (costOf(withDiagonals(puzzleOf({ ...maze, ...ends }), true)) ?? Infinity) - cost,
        ) <=
        1e-5 * cost
      );
    });
    row(right.length === lines.length, basename(path), lines.length, right.length);
  }
}

export function weighted(paths) {
  if (paths.length > 0) scenarios(paths);
  againstPeers();
}
