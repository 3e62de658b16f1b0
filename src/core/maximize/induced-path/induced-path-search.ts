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
import { LINKS, type Region, RegionBuilder, WORK_PER_REGION_CELL } from './frontier-dp/region.ts';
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
  readonly regions: RegionBuilder;
  /** The latest path from another thread, until a strategy takes it. */
  receivedPath: Int32Array | null = null;
  private readonly blocker: ShortcutBlocker;
  private knownWholeBoard: WholeBoard | null = null;

  constructor(puzzle: Puzzle, incumbent: Incumbent, settings: SearchSettings) {
    super(puzzle, incumbent, settings);
    this.board = mazeOf(puzzle);
    const grid = (this.grid = withoutDeadEnds(paddedGridOf(this.board)));
    this.usableCells = grid.rock.length - countWalls({ walls: grid.rock });
    this.box = openBox(grid);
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
    this.receivedPath = this.indicesOf(news);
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
    search.proveAtMost(search.wholeBoard.region.capacity / 3, 'counting');
    yield search.usableCells * WORK_PER_REGION_CELL;
  },
};
