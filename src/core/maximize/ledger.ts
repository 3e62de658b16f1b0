import { countWalls, manhattan, type Maze } from '../maze/maze.ts';
import { Random } from '../random.ts';
import { shortestRoute } from '../solve/solve.ts';
import { finish } from '../steps.ts';
import { type Box } from './field.ts';
import { type Rules } from './rules.ts';
import { combine, type Standing } from './standing.ts';

/** What the search is doing, and where on the board. */
export interface Activity {
  readonly task:
    'sweep' | 'stripes' | 'window' | 'walls' | 'bound' | 'anneal' | 'rope' | 'branch' | 'backtrack';
  readonly box: Box | null;
  /** The cells of a path that is being tried. */
  readonly trial?: Int32Array;
}

export const MAXIMIZE_METHODS = ['best', 'dfs'] as const;
export type MaximizeMethod = (typeof MAXIMIZE_METHODS)[number];

export interface SearchSettings extends Rules {
  readonly method: MaximizeMethod;
  readonly seed: number;
  /** Searches that share their findings sit in seats from 0, and split the work by seat. */
  readonly seat: number;
  readonly seats: number;
  /** Roughly the most bytes that this search may hold. */
  readonly memory: number;
}

/** The best maze and the bounds of one search. Every claim comes through here. */
export class Ledger {
  readonly board: Maze;
  readonly settings: SearchSettings;
  readonly random: Random;
  standing: Standing;
  activity: Activity = { task: 'bound', box: null };
  private readonly paintedWalls: number;

  constructor(board: Maze, standing: Standing, settings: SearchSettings) {
    this.board = board;
    this.standing = standing;
    this.settings = settings;
    this.random = new Random(settings.seed * 64 + settings.seat);
    this.paintedWalls = countWalls(board);
  }

  get bestCells(): number {
    return this.standing.route.length;
  }

  /** Takes in what another seat has found. */
  hear(news: Standing): void {
    this.standing = combine(this.standing, news);
  }

  /** No claim is taken on trust: the solver measures every maze. */
  offerMaze(maze: Maze): void {
    const { breaks, budget } = this.settings;
    const unbroken = finish(shortestRoute(maze, 0));
    const route = breaks > 0 ? finish(shortestRoute(maze, breaks)) : unbroken;
    if (!unbroken || !route) throw new Error('The maximizer sealed the route.');
    const walls = countWalls(maze) - this.paintedWalls;
    if (walls > (budget ?? Infinity)) throw new Error('The maximizer went over its budget.');
    this.standing = combine(this.standing, { ...this.standing, maze, route, walls });
  }

  /** Records that no route has more than `cells` cells. */
  proveAtMost(cells: number): void {
    if (cells >= this.standing.upperBound) return;
    const upperBound = withParity(this.board, Math.floor(cells));
    this.standing = combine(this.standing, { ...this.standing, upperBound });
  }

  /** Records that no longest maze adds fewer walls. */
  proveWallsAtLeast(wallBound: number): void {
    if (wallBound > this.standing.wallBound) this.standing = { ...this.standing, wallBound };
  }
}

/** A route changes chessboard colour at each move, which settles whether its length is odd. */
export function withParity(board: Maze, cells: number): number {
  return cells - ((cells + manhattan(board, board.start, board.goal) + 1) & 1);
}
