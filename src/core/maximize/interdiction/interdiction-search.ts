import { mazeOf } from '../../model/classic.ts';
import { isClassic } from '../../model/level.ts';
import { type Maze } from '../../model/maze.ts';
import { type Puzzle, withRules } from '../../model/puzzle.ts';
import { chooseKernel, type Evaluator, type Kernel } from '../../route/evaluator.ts';
import { indexAt, padded, type PaddedGrid, paddedGridOf } from '../../route/padded-grid.ts';
import { firstIncumbent } from '../first-incumbent.ts';
import { type Incumbent, isLengthProved } from '../incumbent.ts';
import { InducedPathSearch } from '../induced-path/induced-path-search.ts';
import { SearchContext } from '../search-context.ts';
import { type SearchSettings } from '../settings.ts';

// These are judgements, and `npm run bench -- rules` shows a change.
/**
 * Work between two pauses of a strategy. Less divides the time more evenly, but costs more pauses.
 */
export const WORK_PER_STEP = 4000;
/** If a maze uses this share of the budget, the budget is assumed to be what limits its length. */
export const NEARLY_ALL = 0.9;
/** Stripes wall one cell in three, so a budget of less than that cannot fill the board. */
const FREE_CELLS_PER_WALL = 3;
/**
 * Once the length is proved only walls can be saved, so the strategies that lengthen get less work.
 */
const SHARE_ONCE_PROVED = 1 / 20;

/** The `supports` of the strategies that rely on one start, one goal and plain walls. */
export function hasClassicLevel({ level }: Puzzle): boolean {
  return isClassic(level);
}

/**
 * What the strategies share under a budget or against breaks. A maze is then a *layout*: by index
 * of the padded grid, 1 on each wall. Choosing them is known as shortest-path interdiction.
 */
export class InterdictionSearch extends SearchContext {
  readonly board: Maze;
  readonly grid: PaddedGrid;
  /** The indices where a wall may go. */
  readonly free: Int32Array;
  readonly isFree: Uint8Array;
  readonly budget: number;
  readonly kernel: Kernel;
  /** The search of the same board with no budget and no breaks. */
  readonly relaxed: InducedPathSearch;
  /** It scores the layouts that are measured only once. */
  private readonly evaluator: Evaluator;
  private readonly allWalled: Uint8Array;

  constructor(puzzle: Puzzle, incumbent: Incumbent, settings: SearchSettings) {
    super(puzzle, incumbent, settings);
    this.board = mazeOf(puzzle);
    const grid = (this.grid = paddedGridOf(this.board));
    this.isFree = grid.rock.map((rock, index) =>
      Number(!rock && index !== grid.start && index !== grid.goal),
    );
    this.free = Int32Array.from(this.isFree.keys()).filter((index) => this.isFree[index]);
    this.allWalled = grid.rock.map((rock, index) => rock | this.isFree[index]);
    this.budget = Math.min(puzzle.rules.budget ?? Infinity, this.free.length);
    this.kernel = chooseKernel(puzzle, puzzle.rules.against);
    this.evaluator = this.kernel();
    const plain = withRules(puzzle, { budget: null, against: 0 });
    this.relaxed = new InducedPathSearch(plain, firstIncumbent(plain), settings);
  }

  /** Whether it is the budget, more than the room on the board, that limits the maze. */
  get isBudgetTight(): boolean {
    return (
      this.incumbent.added >= NEARLY_ALL * this.budget ||
      this.budget < this.free.length / FREE_CELLS_PER_WALL
    );
  }

  /** The share of a strategy that is there to lengthen the route. */
  unlessProved(share: number): number {
    return isLengthProved(this.incumbent) ? share * SHARE_ONCE_PROVED : share;
  }

  override merge(news: Incumbent): void {
    super.merge(news);
    // With no breaks the maze is a plain one too, but bounds that rest on a budget do not carry
    // over.
    const { relaxed } = this;
    const { upperBound, argument, wallBound } = relaxed.incumbent;
    if (this.rules.against === 0 && news.route.cells >= relaxed.bestCells)
      relaxed.merge({ ...news, upperBound, argument, wallBound });
  }

  /** The cells of the walker's route through a layout, or 0. */
  measure(layout: Uint8Array): number {
    this.evaluator.load(layout);
    return this.evaluator.score();
  }

  /** The work that `measure` has done since the last call. */
  takeWork(): number {
    return this.evaluator.takeWork();
  }

  bestMaze(): Maze {
    return mazeOf({ ...this.puzzle, walls: this.incumbent.walls });
  }

  bestLayout(): Uint8Array {
    return padded(this.grid, this.bestMaze().walls);
  }

  /** The layout with a wall on every free index that is off a path. */
  layoutRound(path: Int32Array): Uint8Array {
    const layout = this.allWalled.slice();
    for (let at = 0; at < path.length; at++) layout[path[at]] = 0;
    return layout;
  }

  wallsIn(layout: Uint8Array): number {
    let walls = 0;
    for (let at = 0; at < this.free.length; at++) walls += layout[this.free[at]];
    return walls;
  }

  isRecord(cells: number, walls: number): boolean {
    return walls <= this.budget && (cells - this.bestCells || this.incumbent.added - walls) > 0;
  }

  offerLayout(layout: Uint8Array): void {
    const { grid, isFree } = this;
    const walls = this.puzzle.walls.slice();
    for (let y = 0, cell = 0; y < grid.height; y++) {
      for (let x = 0, index = indexAt(grid, 0, y); x < grid.width; x++, index++)
        walls[cell++] |= layout[index] & isFree[index];
    }
    this.offerWalls(walls);
  }
}
