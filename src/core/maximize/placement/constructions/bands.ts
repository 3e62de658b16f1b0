import { clamp } from '../../../arrays.ts';
import { cellAt, contains, type Point, pointOf, type Size } from '../../../model/geometry.ts';
import type { Random } from '../../../random.ts';
import { columnOf, indexAt, rowOf } from '../../../route/padded-grid.ts';
import type { PlacementSearch } from '../placement-search.ts';

// These are judgements, and the rows with breaks in `npm run bench -- floors` show a change.
const LATTICES_TRIED = 24;
/** The estimates are rough, so they are varied by up to this share. */
const NOISE = 0.05;
const TOURS_TRIED = 4;
/** A snake needs some room to pass a door. */
const DOOR_TOWERS = 2;
const MOST_BLOCKS_ACROSS = 12;

/** Along one axis, by coordinate: twice the number of its block, plus 1 if it lies in the wall after that block. */
type Axis = Int32Array;

interface Lattice {
  /** The columns and the rows. The band runs along one of the two, and turns across it. */
  readonly axes: readonly Axis[];
  readonly along: number;
  readonly tour: readonly Point[];
  /** An estimate of the route that it will give. */
  readonly promise: number;
}

/**
 * The sites of thick walls that fold the board into one winding band. A break through a thin fence
 * saves two lengths of that fence, so fences across a narrow band lose less than those across the board.
 *
 *     S . . # # . . . . . . . .      The board is cut into blocks. A tour of the
 *     . . . # # . . . . . . . .      blocks leads from the start to the goal, and
 *     . . . # # . . . # # . . .      the walls that it does not cross are built.
 *     . . . # # . . . # # . . .
 *     . . . . . . . . # # . . F
 */
export function randomBands(search: PlacementSearch, start: number, goal: number): number[] {
  const { grid, random, rules, isSite } = search;
  const ends = [start, goal].map((index): Point => [columnOf(grid, index), rowOf(grid, index)]);
  const lattices = Array.from({ length: LATTICES_TRIED }, (_, at) =>
    randomLattice(search, ends, at % 2 === 0 ? 0 : random.fraction()),
  );
  const best = lattices
    .filter((lattice) => lattice !== null)
    .sort((a, b) => b.promise - a.promise)
    .at(0);
  if (!best) return [];
  const [columns, rows] = best.axes;
  const isDoor = doorsOf(best, rules.footprint);
  const walls: number[] = [];
  for (let y = 0; y < grid.height; y += rules.footprint) {
    for (let x = 0; x < grid.width; x += rules.footprint) {
      const site = indexAt(grid, x, y);
      if ((columns[x] | rows[y]) & 1 && isSite[site] && !isDoor([x, y])) walls.push(site);
    }
  }
  return walls;
}

/** Null unless the ends lie in two different blocks. */
function randomLattice(
  { grid, random, rules, sites }: PlacementSearch,
  ends: readonly Point[],
  shift: number,
): Lattice | null {
  const { footprint, against } = rules;
  const room = Math.max(...[0, 1].map((axis) => Math.abs(ends[0][axis] - ends[1][axis]))) - 1;
  const thickness =
    footprint * Math.min(Math.ceil((against + 1) / footprint), Math.floor(room / footprint));
  // This period balances the ground that the walls take against what the breaks save.
  const balanced = Math.sqrt((sites.length * thickness) / (6 * against));
  const period = Math.max(thickness + footprint, balanced * (0.4 + 0.8 * random.fraction()));
  const axes = [grid.width, grid.height].map((length) =>
    axisOf(length, period, thickness, footprint, shift),
  );
  const blocks = ends.map(([x, y]): Point => [axes[0][x] / 2, axes[1][y] / 2]);
  if (!blocks.flat().every(Number.isInteger) || blocks[0].join() === blocks[1].join()) return null;

  const [width, height] = axes.map((axis) => (axis[axis.length - 1] >> 1) + 1);
  const size = { width, height };
  const along = random.below(2);
  const tour = longTour(size, cellAt(size, blocks[0]), cellAt(size, blocks[1]), along, random).map(
    (block) => pointOf(size, block),
  );
  const sideOf = (block: Point, axis: number): number =>
    axes[axis].lastIndexOf(2 * block[axis]) - axes[axis].indexOf(2 * block[axis]) + 1;
  const area = tour.reduce((sum, block, at) => {
    const isOpenBehind = at > 0 && block[along] !== tour[at - 1][along];
    return sum + sideOf(block, 1 - along) * (sideOf(block, along) + (isOpenBehind ? thickness : 0));
  }, 0);
  // Two cells in three are route, and each break saves about four widths of the band.
  const saved = 4 * against * Math.max(...tour.map((block) => sideOf(block, 1 - along)));
  return { axes, along, tour, promise: ((2 * area) / 3 - saved) * (1 + NOISE * random.fraction()) };
}

/**
 * A band is open from block to block along its axis. Where it turns, it has only a narrow door, in
 * the far corner, since fences that fan out round a wide turn are long.
 */
function doorsOf({ tour, axes, along }: Lattice, footprint: number): (point: Point) => boolean {
  const doors = new Map<string, [first: number, last: number]>();
  let isForward = false;
  tour.slice(1).forEach((block, at) => {
    const step = block[along] - tour[at][along];
    isForward = step === 0 ? isForward : step > 0;
    const [first, last] = [
      axes[along].indexOf(2 * block[along]),
      axes[along].lastIndexOf(2 * block[along]),
    ];
    const width = DOOR_TOWERS * footprint;
    // In the numbers of an axis, a block is at twice its place, and the wall between two is at their sum.
    const wall = [0, 1].map((axis) => block[axis] + tour[at][axis]).join();
    doors.set(
      wall,
      step !== 0
        ? [0, Infinity]
        : isForward
          ? [last - width + 1, last]
          : [first, first + width - 1],
    );
    if (step === 0) isForward = !isForward;
  });
  return (point) => {
    const door = doors.get(`${axes[0][point[0]]},${axes[1][point[1]]}`);
    return door !== undefined && point[along] >= door[0] && point[along] <= door[1];
  };
}

/** The walls begin on whole towers. `shift` moves them by a share of the period. */
function axisOf(
  length: number,
  period: number,
  thickness: number,
  footprint: number,
  shift: number,
): Axis {
  const blocks = clamp(Math.round((length + thickness) / period), 1, MOST_BLOCKS_ACROSS);
  const axis = new Int32Array(length);
  for (let block = 1, walls = 0; block <= blocks; block++) {
    const end =
      footprint * Math.round(((block - shift) * (length + thickness)) / blocks / footprint);
    if (end <= thickness || end >= length) continue;
    axis.fill(2 * walls + 1, end - thickness).fill(2 * ++walls, end);
  }
  return axis;
}

/** The longest of some random tours. The first turns only where it must. The others go to the block with the fewest ways on, which is Warnsdorff's rule. */
function longTour(
  size: Size,
  start: number,
  goal: number,
  along: number,
  random: Random,
): number[] {
  const beside = (block: number): number[] => {
    const [x, y] = pointOf(size, block);
    const points: Point[] = [
      [x + 1, y],
      [x - 1, y],
      [x, y + 1],
      [x, y - 1],
    ];
    return points.filter((point) => contains(size, point)).map((point) => cellAt(size, point));
  };
  let longest: number[] = [];
  for (let tries = 0; tries < TOURS_TRIED; tries++) {
    const [tour, seen] = [[start], new Set([start])];
    const unseenBeside = (block: number): number[] =>
      beside(block).filter((other) => !seen.has(other));
    const isTurn = (block: number): boolean =>
      pointOf(size, block)[along] === pointOf(size, tour[tour.length - 1])[along];
    const rank = (block: number): number =>
      block === goal
        ? Infinity
        : tries === 0
          ? Number(isTurn(block))
          : unseenBeside(block).length + Number(isTurn(block)) / 2;
    while (tour[tour.length - 1] !== goal) {
      const next = random
        .shuffle(unseenBeside(tour[tour.length - 1]))
        .sort((a, b) => rank(a) - rank(b))
        .at(0);
      if (next === undefined) tour.pop();
      else seen.add(tour[tour.push(next) - 1]);
    }
    if (tour.length > longest.length) longest = tour;
  }
  return longest;
}
