import { clamp } from '../../arrays.ts';
import { assert } from '../../errors.ts';
import type { Box, Size } from '../../model/geometry.ts';
import type { Random } from '../../random.ts';
import { columnOf, indexAt, openBox, type PaddedGrid, rowOf } from '../../route/padded-grid.ts';
import type { Steps } from '../../steps.ts';
import { fewestWalls, FIRST_HORIZON } from './fewest-walls/fewest-walls.ts';
import { RegionBuilder } from './frontier-dp/region.ts';
import { lineLength, narrowScans, stripsWithin, sweepOrder } from './frontier-dp/scan.ts';
import { solveStrips } from './frontier-dp/strip-bounds.ts';
import { sweep } from './frontier-dp/sweep.ts';
import { markPath, walkPath } from './marked-path.ts';

// These are judgements, and `npm run bench -- maximize` shows a change.
/** Larger tables prune the beam better, but take longer to fill, and serve only one window. */
const TABLE_BYTES_PER_STATE = 10;
const LEAST_TABLE_BYTES_PER_VERTEX = 100;
/** These estimate the work of building a window's region, and of following the path outside it. */
const WORK_PER_WINDOW_CELL = 12;
const PATH_CELLS_PER_WORK = 25;
/** A window reaches at least this far round the index that it is for, where the board allows. */
const MARGIN = 2;

export interface WindowEffort {
  readonly beamWidth: number;
  readonly stripWidth: number;
  readonly acceptsShorter?: boolean;
  /** With this, ties go to the fewest walls, which a beam of so many candidates looks for. */
  readonly wallCandidates?: number;
}

/** A path under revision, one window at a time. */
export class WindowSearch {
  readonly grid: PaddedGrid;
  /** The smallest box round the usable cells. Windows stay within it. */
  readonly usableBox: Box;
  onPath: Uint8Array;
  cells: number;
  private readonly regions: RegionBuilder;
  private readonly random: Random;

  constructor(grid: PaddedGrid, path: Int32Array, random: Random) {
    this.grid = grid;
    this.usableBox = openBox(grid);
    this.regions = new RegionBuilder(grid);
    this.random = random;
    this.onPath = markPath(grid, path);
    this.cells = path.length;
  }

  path(): Int32Array {
    const path = walkPath(this.grid, this.onPath);
    assert(path, 'sweeping a window leaves the path whole');
    return path;
  }

  restartFrom(path: Int32Array): void {
    this.onPath = markPath(this.grid, path);
    this.cells = path.length;
  }

  /** A window of the given size, or that size turned, somewhere round an index. */
  windowRound(index: number, size: Size): Box {
    const { usableBox, grid, random } = this;
    const turned = random.below(2) === 1;
    const width = Math.min(usableBox.width, turned ? size.height : size.width);
    const height = Math.min(usableBox.height, turned ? size.width : size.height);
    const x = columnOf(grid, index) - MARGIN - random.below(width - 2 * MARGIN);
    const y = rowOf(grid, index) - MARGIN - random.below(height - 2 * MARGIN);
    return {
      x: clamp(x, usableBox.x, usableBox.x + usableBox.width - width),
      y: clamp(y, usableBox.y, usableBox.y + usableBox.height - height),
      width,
      height,
    };
  }

  /** Whether the path comes into a window. */
  enters({ x, y, width, height }: Box): boolean {
    for (let row = y; row < y + height; row++) {
      const first = indexAt(this.grid, x, row);
      for (let index = first; index < first + width; index++) if (this.onPath[index]) return true;
    }
    return false;
  }

  /** Sweeps a window anew with the path outside it fixed. Ties are accepted, so the path drifts. */
  *sweepWindow(box: Box, effort: WindowEffort): Steps<boolean> {
    const { grid, onPath, random } = this;
    const { beamWidth, stripWidth } = effort;
    const scan = random.pick(narrowScans(box));
    const region = this.regions.build(sweepOrder(grid, scan), onPath);
    yield box.width * box.height * WORK_PER_WINDOW_CELL + this.cells / PATH_CELLS_PER_WORK;
    if (!region) return false;

    const before = region.indices.reduce((sum, index) => sum + onPath[index], 0);
    const tableBytes =
      region.indices.length * (beamWidth * TABLE_BYTES_PER_STATE + LEAST_TABLE_BYTES_PER_VERTEX);
    const stripCount = Math.ceil(lineLength(scan) / stripWidth);
    const strips = yield* solveStrips(
      region,
      stripsWithin(grid, scan, region, stripCount, tableBytes),
    );
    const wasteLimit = effort.acceptsShorter ? Infinity : region.capacity - 3 * before;
    const guide = effort.acceptsShorter ? undefined : onPath;
    const { solutions } = yield* sweep(region, strips, {
      beamWidth,
      wasteLimit,
      keepTies: true,
      random,
      guide,
    });
    if (!solutions) return false;
    if (effort.wallCandidates) {
      const { path } = yield* fewestWalls(grid, solutions, {
        stageSize: lineLength(scan),
        beamWidth: effort.wallCandidates,
        horizon: FIRST_HORIZON,
        around: onPath,
      });
      this.restartFrom(path);
      return true;
    }
    solutions.mark(onPath, random);
    this.cells += solutions.cells - before;
    return true;
  }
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

/** An estimate of the path cells that `walkPath` checks in the time of one unit of work. */
const CHECKED_CELLS_PER_WORK = 10;

/**
 * Copies each patch where another thread's path differs and is longer, if the result is still a
 * path. Differences within `reach` cells of each other make one patch.
 */
export function* crossover(windowSearch: WindowSearch, other: Int32Array, reach: number): Steps {
  const { grid, onPath } = windowSearch;
  const differs = markPath(grid, other).map((mark, index) => mark ^ onPath[index]);
  const span = Array.from({ length: 2 * reach + 1 }, (_, at) => at - reach);
  const around = span.flatMap((down) => span.map((right) => down * grid.stride + right));
  for (let first = differs.indexOf(1); first >= 0; first = differs.indexOf(1, first)) {
    const patch = [first];
    differs[first] = 0;
    let gain = 0;
    for (const index of patch) {
      gain += onPath[index] ? -1 : 1;
      for (const offset of around) {
        if (!differs[index + offset]) continue;
        differs[index + offset] = 0;
        patch.push(index + offset);
      }
    }
    if (gain <= 0) continue;
    for (const index of patch) onPath[index] ^= 1;
    if (walkPath(grid, onPath)?.length === windowSearch.cells + gain) windowSearch.cells += gain;
    else for (const index of patch) onPath[index] ^= 1;
    yield windowSearch.cells / CHECKED_CELLS_PER_WORK;
  }
}
