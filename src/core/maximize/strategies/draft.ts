import { clamp } from '../../arrays.ts';
import { type Size } from '../../maze/maze.ts';
import { type Random } from '../../random.ts';
import { type Steps } from '../../steps.ts';
import {
  type Box,
  columnOf,
  type Field,
  markPath,
  openBox,
  rowOf,
  spotAt,
  walkPath,
} from '../field.ts';
import { solveLanes } from '../sweep/lanes.ts';
import { RegionBuilder } from '../sweep/region.ts';
import { lanesWithin, lineLength, narrowScans, sweepOrder } from '../sweep/scan.ts';
import { sweep } from '../sweep/sweep.ts';

const TABLE_BYTES_PER_STATE = 10;
const WORK_PER_WINDOW_CELL = 12;
const PATH_CELLS_PER_WORK = 25;

export interface Effort {
  /** The beam's width. */
  readonly width: number;
  readonly laneWidth: number;
  /** Whether to accept a shorter path. */
  readonly force?: boolean;
}

/** A path under revision, one window at a time. */
export class Draft {
  readonly field: Field;
  readonly board: Box;
  onPath: Uint8Array;
  cells: number;
  private readonly regions: RegionBuilder;
  private readonly random: Random;

  constructor(field: Field, path: Int32Array, random: Random) {
    this.field = field;
    this.board = openBox(field);
    this.regions = new RegionBuilder(field);
    this.random = random;
    this.onPath = markPath(field, path);
    this.cells = path.length;
  }

  path(): Int32Array {
    const path = walkPath(this.field, this.onPath);
    if (!path) throw new Error('The maximizer broke its path.');
    return path;
  }

  restartFrom(path: Int32Array): void {
    this.onPath = markPath(this.field, path);
    this.cells = path.length;
  }

  /** A window of the given size, or that size turned, somewhere round a spot. */
  windowRound(spot: number, size: Size): Box {
    const { board, field, random } = this;
    const turned = random.below(2) === 1;
    const width = Math.min(board.width, turned ? size.height : size.width);
    const height = Math.min(board.height, turned ? size.width : size.height);
    const x = columnOf(field, spot) - 2 - random.below(width - 4);
    const y = rowOf(field, spot) - 2 - random.below(height - 4);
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
      const first = spotAt(this.field, x, row);
      for (let spot = first; spot < first + width; spot++) if (this.onPath[spot]) return true;
    }
    return false;
  }

  /** Sweeps a window anew with the path outside it fixed. Ties are accepted, so the path drifts. */
  *resolve(box: Box, effort: Effort): Steps<boolean> {
    const { field, onPath, random } = this;
    const { width, laneWidth } = effort;
    const scan = random.pick(narrowScans(box));
    const region = this.regions.build(sweepOrder(field, scan), onPath);
    yield box.width * box.height * WORK_PER_WINDOW_CELL + this.cells / PATH_CELLS_PER_WORK;
    if (!region) return false;

    const before = region.spots.reduce((sum, spot) => sum + onPath[spot], 0);
    const tableBytes = region.spots.length * (width * TABLE_BYTES_PER_STATE + 100);
    const laneCount = Math.ceil(lineLength(scan) / laneWidth);
    const lanes = yield* solveLanes(
      region,
      lanesWithin(field, scan, region, laneCount, tableBytes),
    );
    const wasteLimit = effort.force ? Infinity : region.capacity - 3 * before;
    const guide = effort.force ? undefined : onPath;
    const { solutions } = yield* sweep(region, lanes, {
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
