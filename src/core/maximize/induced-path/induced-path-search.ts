import { assert } from '../../errors.ts';
import type { Box } from '../../model/geometry.ts';
import { type Maze, mazeOf } from '../../model/maze.ts';
import type { Puzzle } from '../../model/puzzle.ts';
import { countWalls } from '../../model/towers.ts';
import {
  cellOfIndex,
  indexOfCell,
  openBox,
  type PaddedGrid,
  paddedGridOf,
} from '../../route/padded-grid.ts';
import { pathOf } from '../../route/route.ts';
import type { Incumbent } from '../incumbent.ts';
import { FIRST, type Strategy } from '../portfolio.ts';
import { SearchContext } from '../search-context.ts';
import type { SearchSettings } from '../settings.ts';
import { withoutDeadEnds } from './dead-ends.ts';
import { ShortcutBlocker } from './fewest-walls/shortcut-blocker.ts';
import { LINKS, type Region, RegionBuilder } from './frontier-dp/region.ts';
import { narrowScans, type Scan, sweepOrder } from './frontier-dp/scan.ts';
import { assignSlots } from './frontier-dp/slots.ts';
import { markEnds } from './marked-path.ts';

/** The whole board as one region, ready to be swept. */
export interface WholeBoard {
  readonly scan: Scan;
  readonly region: Region;
  /** The most links that its frontier holds. A line of an open board takes its length plus two. */
  readonly slots: number;
}

/** What the strategies share on a plain puzzle, where a maze is a path with walls round it. */
export class InducedPathSearch extends SearchContext {
  readonly board: Maze;
  /** The board with every cell that no route can use turned to rock. */
  readonly grid: PaddedGrid;
  readonly usableCells: number;
  /** The smallest box round the usable cells. */
  readonly box: Box;
  /** Whether every cell of that box is usable. */
  readonly isBare: boolean;
  /** Three times a path's cells, plus its waste, which is the same for every path. */
  readonly capacity: number;
  /**
   * Whether this thread works on the bounds, which would come out the same on every thread. It is
   * the last one, so that more threads only ever take work away from the first.
   */
  readonly isProver: boolean;
  readonly regions: RegionBuilder;
  readonly blocker: ShortcutBlocker;
  /** Whether this thread has offered a path of stripes, which on a bare board is near the longest. */
  hasStripes = false;
  /** The latest news from another thread, until a strategy takes its path. */
  private received: Incumbent | null = null;
  private knownWholeBoard: WholeBoard | null = null;

  constructor(puzzle: Puzzle, incumbent: Incumbent, settings: SearchSettings) {
    super(puzzle, incumbent, settings);
    this.board = mazeOf(puzzle);
    const grid = (this.grid = withoutDeadEnds(paddedGridOf(this.board)));
    this.usableCells = grid.rock.length - countWalls({ walls: grid.rock });
    this.box = openBox(grid);
    this.isBare = this.usableCells === this.box.width * this.box.height;
    this.capacity = edgesOfOpenCells(grid) - 1;
    this.isProver = settings.threadIndex === settings.threadCount - 1;
    this.regions = new RegionBuilder(grid);
    this.blocker = new ShortcutBlocker(grid);
  }

  /** Made on first use, since on a large board that takes a while. Each thread sweeps from another corner. */
  get wholeBoard(): WholeBoard {
    const scans = narrowScans(this.box);
    return (this.knownWholeBoard ??= this.wholeBoardBy(
      scans[this.settings.threadIndex % scans.length],
    ));
  }

  /** The slots of a sweep of the whole board. On a bare board they are known without laying it out. */
  get slots(): number {
    return this.isBare ? Math.min(this.box.width, this.box.height) + 2 : this.wholeBoard.slots;
  }

  wholeBoardBy(scan: Scan): WholeBoard {
    const region = this.regions.build(sweepOrder(this.grid, scan), markEnds(this.grid));
    assert(region, 'the start and the goal are open and apart');
    return { scan, region, slots: assignSlots(region, LINKS).count };
  }

  bestPath(): Int32Array {
    return this.indicesOf(this.incumbent);
  }

  override merge(news: Incumbent): void {
    super.merge(news);
    this.received = news;
  }

  /** The latest path from another thread, if it has not been taken yet. */
  takeReceivedPath(): Int32Array | null {
    const { received } = this;
    this.received = null;
    return received && this.indicesOf(received);
  }

  /** Walls a path in, and keeps the maze if it is the best so far. */
  offerPath(path: Int32Array): void {
    if (path.length < this.bestScore) return;
    const walls = this.puzzle.walls.slice();
    const added = this.blocker.wallsFor(path);
    for (let index = 0; index < added.length; index++) {
      if (added[index]) walls[cellOfIndex(this.grid, index)] = 1;
    }
    this.offerWalls(walls);
  }

  private indicesOf({ route }: Incumbent): Int32Array {
    return pathOf(route).map((cell) => indexOfCell(this.grid, cell));
  }
}

function edgesOfOpenCells({ rock, stride }: PaddedGrid): number {
  let edges = 0;
  // An edge between two open cells is counted with the one above it or to its left.
  for (let index = 0; index < rock.length; index++)
    if (!rock[index]) edges += 2 + rock[index - 1] + rock[index - stride];
  return edges;
}

/** A route passes no dead end, and no cell twice. */
export const usableCellsBound: Strategy<InducedPathSearch> = {
  share: () => FIRST,
  *run(search) {
    search.proveAtMost(search.usableCells, 'counting');
    yield 0;
  },
};

/** The waste bound again, counting only the edges that touch a usable cell. */
export const capacityBound: Strategy<InducedPathSearch> = {
  share: () => FIRST,
  *run(search) {
    search.proveAtMost(search.capacity / 3, 'counting');
    yield 0;
  },
};
