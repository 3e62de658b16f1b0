import { maySqueeze, tilesByCell, UNWEIGHTED } from '../../model/level.ts';
import { type Maze, mazeOf } from '../../model/maze.ts';
import { type Puzzle, towersAdded, withRules } from '../../model/puzzle.ts';
import { TILES } from '../../model/tiles.ts';
import { evaluatorFor } from '../../route/evaluator.ts';
import type { Evaluator } from '../../route/kernels/evaluator.ts';
import {
  cellOfIndex,
  indexOfCell,
  layoutOf,
  offsetsWithin,
  padded,
  type PaddedGrid,
  paddedGridOf,
} from '../../route/padded-grid.ts';
import type { Steps } from '../../steps.ts';
import { type Incumbent, isLengthProved } from '../incumbent.ts';
import { mayAnneal } from '../question.ts';
import { SearchContext } from '../search-context.ts';
import type { SearchSettings } from '../settings.ts';

/** Work between two pauses of a strategy. It is a judgement: less costs more pauses. */
export const WORK_PER_STEP = 4000;
/** The densest mazes wall one cell in three. */
const SITES_PER_WALL = 3;

/** If a maze uses this share of the budget, the budget is assumed to be what limits its length. */
export const NEARLY_ALL = 0.9;
/** Once the length is proved only towers can be saved, so the strategies that lengthen get less work. */
const SHARE_ONCE_PROVED = 1 / 20;
/** These are judgements, and `npm run bench -- rules` shows a change. */
const SHARE_BESIDE_TIPS = 0.1;
const MOST_SITES_FOR_BOTH_ANNEALERS = 2500;

/**
 * What the strategies share wherever a maze is more than an induced path. Choosing its towers is
 * known as shortest-path interdiction. A maze is a list of *sites*, each the index of a tower's top
 * left cell on the padded grid. A *layout* has 1 on each index that is a wall.
 */
export class PlacementSearch extends SearchContext {
  /** The board as the first lane's walker meets it, which is all of a classic one. */
  readonly board: Maze;
  /**
   * The same question without costs or diagonals, which is quicker to measure. The same walls leave
   * it a route. That fails for a walker who may squeeze between walls, so there it is null.
   */
  readonly unweighted: Puzzle | null;
  readonly grid: PaddedGrid;
  /** From a site to each index that its tower covers. */
  readonly offsets: Int32Array;
  /** By index, 1 where a tower could stand on the board as it was given. */
  readonly isSite: Uint8Array;
  readonly sites: Int32Array;
  readonly budget: number;
  /** About as many as a good maze has. */
  readonly expectedTowers: number;
  readonly mayAnneal: boolean;
  /** A strategy may ask to hear of what other threads find. */
  onNews: ((news: Incumbent) => void) | null = null;
  private knownEvaluator: Evaluator | null = null;

  constructor(puzzle: Puzzle, incumbent: Incumbent, settings: SearchSettings) {
    super(puzzle, incumbent, settings);
    const { level, walls, rules } = puzzle;
    const grid = (this.grid = paddedGridOf((this.board = mazeOf(puzzle))));
    const { stride } = grid;
    const offsets = Int32Array.from(rules.footprint === 1 ? [0] : [0, 1, stride, stride + 1]);
    const free = tilesByCell(level).map((id, cell) =>
      Number(TILES[id].isBuildable && !walls[cell]),
    );
    const isFree = padded(grid, free, 0);
    this.unweighted = maySqueeze(level)
      ? null
      : withRules({ ...puzzle, level: { ...level, ...UNWEIGHTED } }, { isImproving: false });
    this.mayAnneal = mayAnneal(puzzle);
    this.offsets = offsets;
    this.isSite = isFree.map((_, index) =>
      Number(offsets.every((offset) => isFree[index + offset])),
    );
    this.sites = new Int32Array(isFree.length).map((_, at) => at).filter((at) => this.isSite[at]);
    this.budget = Math.min(rules.budget ?? Infinity, this.sites.length);
    this.expectedTowers = Math.min(
      this.budget,
      Math.ceil(this.sites.length / SITES_PER_WALL / offsets.length),
    );
  }

  /** It scores the layouts that are measured only once. */
  get evaluator(): Evaluator {
    return (this.knownEvaluator ??= evaluatorFor(this.puzzle));
  }

  /** Whether it is the budget, more than the room on the board, that limits the maze. */
  get isBudgetTight(): boolean {
    return this.incumbent.added >= NEARLY_ALL * this.budget || this.budget === this.expectedTowers;
  }

  /** The share of a strategy that is there to lengthen the route. */
  unlessProved(share: number): number {
    if (this.budget === 0) return 0;
    return isLengthProved(this.incumbent) ? share * SHARE_ONCE_PROVED : share;
  }

  /** The share of a strategy that swaps towers. On a classic maze the tip annealer is the better one. */
  swapShare(usual: number): number {
    if (!this.mayAnneal) return 0;
    if (!this.kind.hasPlainWalls) return this.unlessProved(usual);
    const mayHelp = this.rules.against === 0 && this.sites.length <= MOST_SITES_FOR_BOTH_ANNEALERS;
    return mayHelp ? this.unlessProved(usual * SHARE_BESIDE_TIPS) : 0;
  }

  override merge(news: Incumbent): void {
    super.merge(news);
    this.onNews?.(news);
  }

  /** The score of a layout, or 0 if it has no route. */
  measure(layout: Uint8Array): number {
    this.evaluator.load(layout);
    return this.evaluator.score();
  }

  bestSites(): number[] {
    return towersAdded(this.puzzle, this.incumbent.walls).map((cell) =>
      indexOfCell(this.grid, cell),
    );
  }

  /** The layout with a wall on every site that is off a path. */
  layoutRound(path: Int32Array): Uint8Array {
    const { isSite } = this;
    const layout = layoutOf(this.puzzle);
    for (let index = 0; index < layout.length; index++) layout[index] |= isSite[index];
    for (let at = 0; at < path.length; at++) layout[path[at]] = 0;
    return layout;
  }

  /** The walls of one cell that a layout adds. */
  sitesIn(layout: Uint8Array): Int32Array {
    return this.sites.filter((site) => layout[site]);
  }

  isRecord(score: number, towers: number): boolean {
    return towers <= this.budget && (score - this.bestScore || this.incumbent.added - towers) > 0;
  }

  offerSites(sites: Iterable<number>): void {
    this.offerWalls(this.wallsWith(sites));
  }

  *trySites(sites: Iterable<number>): Steps {
    yield* this.tryWalls(this.wallsWith(sites));
    yield this.isSite.length;
  }

  /** The puzzle's own walls, and those of some towers. */
  wallsWith(sites: Iterable<number>): Uint8Array {
    const walls = this.puzzle.walls.slice();
    for (const site of sites) {
      for (const offset of this.offsets) walls[cellOfIndex(this.grid, site + offset)] = 1;
    }
    return walls;
  }
}

/** Towers under revision, with the evaluator that scores them. */
export class Placement {
  readonly evaluator: Evaluator;
  /** The towers that stand, in no order. */
  readonly sites: number[] = [];
  private readonly isSite: Uint8Array;
  private readonly offsets: Int32Array;
  private readonly guide: Evaluator | null;
  /** From a site to those whose towers would touch its own, at a corner or more. */
  private readonly touching: readonly number[];

  /** By site, its tower's position in `sites`, plus 1. */
  private readonly positions: Int32Array;

  /** A `guide` is a second evaluator that is told of every change. */
  constructor(
    { isSite, offsets, puzzle, grid }: PlacementSearch,
    evaluator = evaluatorFor(puzzle),
    guide: Evaluator | null = null,
  ) {
    this.evaluator = evaluator;
    this.guide = guide;
    this.touching = offsetsWithin(grid, puzzle.rules.footprint);
    this.isSite = isSite;
    this.offsets = offsets;
    this.positions = new Int32Array(isSite.length);
  }

  has(site: number): boolean {
    return this.positions[site] > 0;
  }

  /** The score of the towers that stand, or 0 unless they leave a route with no break too. */
  score(): number {
    const { evaluator } = this;
    return evaluator.unbrokenScore() && evaluator.score();
  }

  fits(site: number): boolean {
    const { offsets } = this;
    const { layout } = this.evaluator;
    if (!this.isSite[site]) return false;
    for (let at = 0; at < offsets.length; at++) if (layout[site + offsets[at]]) return false;
    return true;
  }

  add(site: number): void {
    this.toggle(site);
    this.positions[site] = this.sites.push(site);
  }

  /** The last of `sites` takes its place there. */
  remove(site: number): void {
    const { sites, positions } = this;
    const last = sites[sites.length - 1];
    this.toggle(site);
    sites[positions[site] - 1] = last;
    positions[last] = positions[site];
    positions[site] = 0;
    sites.pop();
  }

  /** Takes down a tower and those that it touches, and so on, up to `most` of them. */
  removeFence(first: number, most: number): number[] {
    const fence = [first];
    this.remove(first);
    for (const site of fence) {
      for (const offset of this.touching) {
        if (fence.length === most || !this.has(site + offset)) continue;
        this.remove(site + offset);
        fence.push(site + offset);
      }
    }
    return fence;
  }

  replaceBy(sites: Iterable<number>): this {
    while (this.sites.length > 0) this.remove(this.sites[this.sites.length - 1]);
    for (const site of sites) this.add(site);
    return this;
  }

  private toggle(site: number): void {
    const { offsets, evaluator, guide } = this;
    for (let at = 0; at < offsets.length; at++) {
      evaluator.toggle(site + offsets[at]);
      guide?.toggle(site + offsets[at]);
    }
  }
}

/** A maze as the sites of its towers, with the length of its route. */
export interface Candidate {
  readonly cells: number;
  readonly sites: readonly number[];
}
