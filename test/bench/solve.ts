import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { generate } from '../../src/core/model/generators.ts';
import { shortestPath } from '../../src/core/route/find-route.ts';
import { finish } from '../../src/core/steps.ts';
import { link, readMaze, solve as solveInFull } from '../../src/index.ts';
import { bareBoard, sample } from '../support/mazes.ts';
import { PEERS, plainSearch } from './peers.ts';
import { geometricMean, median, report, time, timed, times, whole } from './report.ts';

const KINDS = ['noise', 'perfect', 'braided', 'rooms'];
const cellsOf = (maze, breaks) => finish(shortestPath(maze, breaks))?.length ?? 0;

/** The first seed whose corners are joined. */
export function generated(kind, side) {
  for (let seed = 1; ; seed++) {
    const maze = generate(bareBoard({ width: side, height: side }), kind, { seed, density: 0.3 });
    if (cellsOf(maze, 0) > 0) return maze;
  }
}

function timePeer(name, maze) {
  const prepare = PEERS[name](maze);
  return median(
    [1, 2, 3].map(() => {
      const search = prepare();
      const began = performance.now();
      const cells = search();
      const ms = performance.now() - began;
      if (cells !== cellsOf(maze, 0))
        console.error(`${name} found ${cells} cells, not ${cellsOf(maze, 0)}.`);
      return ms;
    }),
  );
}

function againstPeers(maps) {
  const names = Object.keys(PEERS);
  const row = report(
    'Solve with no break',
    'Maze',
    'Mazebreak',
    ...names,
    'Lead (target: 1×, mean 3×)',
  );
  const cases = [
    ...[512, 1000].flatMap((side) =>
      KINDS.map((kind) => ({ name: `${kind} ${side}×${side}`, maze: generated(kind, side) })),
    ),
    ...maps.map((path) => ({ name: basename(path), maze: readMaze(readFileSync(path)).maze })),
  ];
  const leads = cases.map(({ name, maze }) => {
    const ours = timed(() => cellsOf(maze, 0), 9);
    const theirs = names.map((peer) => timePeer(peer, maze));
    const lead = Math.min(...theirs) / ours;
    row(lead >= 1, name, time(ours), ...theirs.map(time), times(lead));
    return lead;
  });
  row(
    geometricMean(leads) >= 3,
    'Geometric mean',
    '',
    ...names.map(() => ''),
    times(geometricMean(leads)),
  );
}

function withTenBreaks() {
  const row = report(
    'Solve 1000×1000 with ten breaks',
    'Maze',
    'Mazebreak',
    'Plain BFS',
    'Lead (target: 5×)',
    'Whole process (target: 100 MB)',
  );
  const leads = KINDS.map((kind) => {
    const maze = generated(kind, 1000);
    if (cellsOf(maze, 10) !== plainSearch(maze, 10))
      throw new Error(`The searches differ on ${kind}.`);
    const [ours, plain] = [cellsOf, plainSearch].map((search) => timed(() => search(maze, 10)));
    const script = join(import.meta.dirname, 'solve-process.js');
    const megabytes = Number(
      execFileSync(process.execPath, [script], { input: link(maze, { breaks: 10 }) }),
    );
    row(
      plain >= 5 * ours && megabytes < 100,
      kind,
      time(ours),
      time(plain),
      times(plain / ours),
      `${whole(megabytes)} MB`,
    );
    return plain / ours;
  });
  row(geometricMean(leads) >= 5, 'Geometric mean', '', '', times(geometricMean(leads)), '');
}

function smallAndLarge() {
  const row = report('Solve, small and large', 'What', 'Target', 'Result');
  const { maze } = readMaze(sample('classic-20x20.txt'));
  const each = (action) => timed(() => Array.from({ length: 2000 }, action)) / 2000;
  const [search, whole20] = [each(() => cellsOf(maze, 1)), each(() => solveInFull(maze).cells)];
  row(
    search < 0.05,
    'classic-20x20.txt, warm',
    '50 µs',
    `${time(search)}; ${time(whole20)} with all of solve()`,
  );

  const sides = [200, 512, 1000, 2048];
  const nanoseconds = sides.map((side) => {
    const braided = generated('braided', side);
    const states = [...shortestPath(braided, 1)].reduce((a, b) => a + b);
    return (1e6 * timed(() => cellsOf(braided, 1), 9)) / states;
  });
  const isFlat = Math.max(...nanoseconds) <= 1.5 * nanoseconds[0];
  row(
    isFlat,
    `Time a state, braided, one break, sides ${sides.join(', ')}`,
    'flat (within 1.5×)',
    `${nanoseconds.map(whole).join(', ')} ns`,
  );
}

export function solve(maps) {
  smallAndLarge();
  withTenBreaks();
  againstPeers(maps);
}
