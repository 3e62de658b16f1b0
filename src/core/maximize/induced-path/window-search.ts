import { clamp } from '../../arrays.ts';
import { type Box, type Size } from '../../model/geometry.ts';
import { type Random } from '../../random.ts';
import { columnOf, indexAt, openBox, type PaddedGrid, rowOf } from '../../route/padded-grid.ts';
import { type Steps } from '../../steps.ts';
import { RegionBuilder } from './frontier-dp/region.ts';
import { lineLength, narrowScans, stripsWithin, sweepOrder } from './frontier-dp/scan.ts';
import { solveStrips } from './frontier-dp/strip-bounds.ts';
import { sweep } from './frontier-dp/sweep.ts';
import { markPath, walkPath } from './marked-path.ts';

const TABLE_BYTES_PER_STATE = 10;
const WORK_PER_WINDOW_CELL = 12;
const PATH_CELLS_PER_WORK = 25;

export interface WindowEffort {
  /** The beam's width. */
  readonly width: number;
  readonly stripWidth: number;
  /** Whether to accept a shorter path. */
  readonly force?: boolean;
}

/** A path under revision, one window at a time. */
export class WindowSearch {
  readonly grid: PaddedGrid;
  readonly board: Box;
  onPath: Uint8Array;
  cells: number;
  private readonly regions: RegionBuilder;
  private readonly random: Random;

  constructor(grid: PaddedGrid, path: Int32Array, random: Random) {
    this.grid = grid;
    this.board = openBox(grid);
    this.regions = new RegionBuilder(grid);
    this.random = random;
    this.onPath = markPath(grid, path);
    this.cells = path.length;
  }

  path(): Int32Array {
    const path = walkPath(this.grid, this.onPath);
    if (!path) throw new Error('The maximizer broke its path.');
    return path;
  }

  restartFrom(path: Int32Array): void {
    this.onPath = markPath(this.grid, path);
    this.cells = path.length;
  }

  /** A window of the given size, or that size turned, somewhere round an index. */
  windowRound(index: number, size: Size): Box {
    const { board, grid, random } = this;
    const turned = random.below(2) === 1;
    const width = Math.min(board.width, turned ? size.height : size.width);
    const height = Math.min(board.height, turned ? size.width : size.height);
    const x = columnOf(grid, index) - 2 - random.below(width - 4);
    const y = rowOf(grid, index) - 2 - random.below(height - 4);
    return {
      x: clamp(x, board.x, board.x + board.width - width),
      y: clamp(y, board.y, board.y + board.height - height),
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
  *resolve(box: Box, effort: WindowEffort): Steps<boolean> {
    const { grid, onPath, random } = this;
    const { width, stripWidth } = effort;
    const scan = random.pick(narrowScans(box));
    const region = this.regions.build(sweepOrder(grid, scan), onPath);
    yield box.width * box.height * WORK_PER_WINDOW_CELL + this.cells / PATH_CELLS_PER_WORK;
    if (!region) return false;

    const before = region.indices.reduce((sum, index) => sum + onPath[index], 0);
    const tableBytes = region.indices.length * (width * TABLE_BYTES_PER_STATE + 100);
    const stripCount = Math.ceil(lineLength(scan) / stripWidth);
    const strips = yield* solveStrips(
      region,
      stripsWithin(grid, scan, region, stripCount, tableBytes),
    );
    const wasteLimit = effort.force ? Infinity : region.capacity - 3 * before;
    const guide = effort.force ? undefined : onPath;
    const { solutions } = yield* sweep(region, strips, {
      width,
      wasteLimit,
      keepTies: true,
      random,
      guide,
    });
    if (!solutions) return false;
    solutions.mark(onPath, random);
    this.cells += solutions.cells - before;
    return true;
  }
}
