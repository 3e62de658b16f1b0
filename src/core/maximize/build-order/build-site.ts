import { assert } from '../../errors.ts';
import { type Puzzle, towersAdded } from '../../model/puzzle.ts';
import { cellsUnder } from '../../model/towers.ts';
import { evaluatorFor } from '../../route/evaluator.ts';
import { scoredRoute } from '../../route/find-route.ts';
import type { Evaluator } from '../../route/kernels/evaluator.ts';
import { indexOfCell, type Padding, paddingOf } from '../../route/padded-grid.ts';
import type { Route } from '../../route/route.ts';
import type { Steps } from '../../steps.ts';
import { cellsPerSearch } from '../question.ts';

export interface BuildStep {
  /** Its top left cell. */
  readonly tower: number;
  /**
   * The route's `score` once it stands, which without weights is its cells.
   * It is null at the steps of a very large maze that were not
   * measured, and 0 where there is no route.
   */
  readonly cells: number | null;
}

/** A maze's walls, and its route if that is known already. */
export interface FinishedMaze {
  readonly walls: Uint8Array;
  readonly route?: Route;
}

const NO_TOWER = -1;
/** What a search costs before its first cell, in cells. */
const SEARCH_OVERHEAD = 100;
/** No gain in length makes up for a step without a route. */
const WORTH_WITHOUT_ROUTE = -1e10;

export function worthOf(cells: number | null): number {
  return cells || WORTH_WITHOUT_ROUTE;
}

export function effortPerSearch(board: Puzzle): number {
  return SEARCH_OVERHEAD + cellsPerSearch(board);
}

/** A board on which a maze's towers are put up and taken down, with a limit on the searches. */
export class BuildSite {
  readonly board: Puzzle;
  /** The walls of the finished maze. */
  readonly walls: Uint8Array;
  readonly towers: readonly number[];
  searchesLeft = 0;
  private readonly padding: Padding;
  private readonly standing = new Set<number>();
  private readonly route: Route | undefined;
  private knownEvaluator: Evaluator | null = null;
  /** By index, the tower that covers it in the finished maze. */
  private readonly towerOn: Int32Array;
  private readonly planned: Int32Array;

  constructor(board: Puzzle, { walls, route }: FinishedMaze, effort: number) {
    this.route = route;
    this.board = board;
    this.walls = walls;
    this.towers = towersAdded(board, walls);
    this.padding = paddingOf(board.level);
    this.planned = new Int32Array(this.padding.stride * (board.level.height + 2));
    this.towerOn = new Int32Array(this.planned.length).fill(NO_TOWER);
    for (const tower of this.towers)
      for (const cell of this.cellsUnder(tower))
        this.towerOn[indexOfCell(this.padding, cell)] = tower;
    this.allow(effort);
  }

  /** It is made on first use, since a very large maze is never measured. */
  private get evaluator(): Evaluator {
    if (this.knownEvaluator) return this.knownEvaluator;
    const walls = this.board.walls.slice();
    for (const tower of this.standing) for (const cell of this.cellsUnder(tower)) walls[cell] = 1;
    return (this.knownEvaluator = evaluatorFor({ ...this.board, walls }));
  }

  /** Allows as many more searches as would visit `effort` cells. */
  allow(effort: number): void {
    this.searchesLeft = Math.floor(effort / effortPerSearch(this.board));
  }

  cellsUnder(tower: number): number[] {
    return cellsUnder(this.board.level, tower, this.board.rules.footprint) ?? [];
  }

  isStanding(tower: number): boolean {
    return this.standing.has(tower);
  }

  /** The tower that covers a cell in the finished maze, if any. */
  towerAt(cell: number): number | null {
    const tower = this.towerOn[indexOfCell(this.padding, cell)];
    return tower === NO_TOWER ? null : tower;
  }

  toggle(tower: number): void {
    if (!this.standing.delete(tower)) this.standing.add(tower);
    for (const cell of this.cellsUnder(tower))
      this.knownEvaluator?.toggle(indexOfCell(this.padding, cell));
  }

  /** Leaves the towers of these steps standing, and no others. */
  standOnly(steps: readonly BuildStep[]): void {
    const wanted = new Set(steps.map(({ tower }) => tower));
    for (const tower of this.towers)
      if (wanted.has(tower) !== this.standing.has(tower)) this.toggle(tower);
  }

  /** The cells of the route past the towers that stand, or 0 if there is none. */
  *measure(): Steps<number> {
    this.searchesLeft--;
    const cells = this.evaluator.score();
    yield this.evaluator.takeWork();
    return cells;
  }

  /** The towers still to be built that lie on one of the walker's plans. No set of the others changes its walk. */
  *towersInTheWay(): Steps<number[]> {
    const planned = this.planned.subarray(0, this.evaluator.traceRoute(this.planned));
    const towers = new Set(planned.map((index) => this.towerOn[index]));
    yield this.evaluator.takeWork();
    return [...towers].filter((tower) => tower !== NO_TOWER && !this.standing.has(tower));
  }

  *finalRoute(): Steps<Route> {
    const route = this.route ?? (yield* scoredRoute({ ...this.board, walls: this.walls }));
    assert(route, 'a maze to build has a route');
    return route;
  }
}
