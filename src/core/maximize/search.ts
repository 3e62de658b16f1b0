import { countWalls, manhattan, type Maze } from '../maze/maze.ts';
import { Random } from '../random.ts';
import { shortestRoute } from '../solve/solve.ts';
import { finish } from '../steps.ts';
import { type Box, cellOf, type Field, fieldOf, spotOf } from './field.ts';
import { combine, type Standing } from './standing.ts';
import { RegionBuilder } from './sweep/region.ts';
import { withoutDeadEnds } from './usable.ts';
import { Waller } from './walls/waller.ts';

/** What the search is doing, and where on the board. */
export interface Activity {
  readonly task: 'sweep' | 'stripes' | 'window' | 'walls' | 'bound';
  readonly box: Box | null;
}

export interface SearchSettings {
  readonly seed: number;
  /** Searches that share their findings sit in seats from 0, and split the work by seat. */
  readonly seat: number;
  readonly seats: number;
  /** Roughly the most bytes that this search may hold. */
  readonly memory: number;
}

/** What the strategies of one search share: the board, the tools, and the best found so far. */
export class Search {
  readonly board: Maze;
  readonly settings: SearchSettings;
  readonly field: Field;
  readonly regions: RegionBuilder;
  readonly random: Random;
  standing: Standing;
  activity: Activity = { task: 'bound', box: null };
  /** The latest path from another seat, until a strategy takes it. */
  visitor: Int32Array | null = null;
  private readonly waller: Waller;
  private readonly paintedWalls: number;

  constructor(board: Maze, standing: Standing, settings: SearchSettings) {
    this.board = board;
    this.standing = standing;
    this.settings = settings;
    this.field = withoutDeadEnds(fieldOf(board));
    this.regions = new RegionBuilder(this.field);
    this.random = new Random(settings.seed * 64 + settings.seat);
    this.waller = new Waller(this.field);
    this.paintedWalls = countWalls(board);
  }

  get bestCells(): number {
    return this.standing.route.length;
  }

  bestPath(): Int32Array {
    return this.pathOf(this.standing);
  }

  /** Takes in what another seat has found. */
  hear(news: Standing): void {
    this.standing = combine(this.standing, news);
    this.visitor = this.pathOf(news);
  }

  private pathOf({ route }: Standing): Int32Array {
    return route.map((cell) => spotOf(this.field, cell));
  }

  /** Walls a path in, and keeps the maze if it is the best so far. */
  offerPath(path: Int32Array): void {
    if (path.length < this.bestCells) return;
    const walls = this.board.walls.slice();
    const added = this.waller.wallsFor(path);
    for (let spot = 0; spot < added.length; spot++) {
      if (added[spot]) walls[cellOf(this.field, spot)] = 1;
    }
    this.offerMaze({ ...this.board, walls });
  }

  /** No claim is taken on trust: the solver measures every maze. */
  offerMaze(maze: Maze): void {
    const route = finish(shortestRoute(maze, 0));
    if (!route) throw new Error('The maximizer sealed the route.');
    const walls = countWalls(maze) - this.paintedWalls;
    this.standing = combine(this.standing, { ...this.standing, maze, route, walls });
  }

  /** Records that no route has more than `cells` cells. */
  proveAtMost(cells: number): void {
    const upperBound = withParity(this.board, Math.floor(cells));
    this.standing = combine(this.standing, { ...this.standing, upperBound });
  }

  /** Records that no longest maze adds fewer walls. */
  proveWallsAtLeast(wallBound: number): void {
    this.standing = combine(this.standing, { ...this.standing, wallBound });
  }
}

/** A route changes chessboard colour at each move, which settles whether its length is odd. */
export function withParity(board: Maze, cells: number): number {
  return cells - ((cells + manhattan(board, board.start, board.goal) + 1) & 1);
}
