import { assert } from '../../errors.ts';
import { lanesOf } from '../../model/level.ts';
import { type Puzzle } from '../../model/puzzle.ts';
import { cellsUnder, towersOf, wallsAdded } from '../../model/towers.ts';
import { chooseKernel, type Evaluator } from '../../route/evaluator.ts';
import { scoredRoute } from '../../route/find-route.ts';
import { indexOfCell, type Padding, paddingOf } from '../../route/padded-grid.ts';
import { type Route } from '../../route/route.ts';
import { type Steps } from '../../steps.ts';

export interface BuildStep {
  /** Its top left cell. */
  readonly tower: number;
  /**
   * The route's `score` once it stands, which without weights is its cells.
   * It is null at the steps of a very large maze that were not
   * measured. It is 0, for no route, only where teleports leave no way to avoid that, or none was found.
   */
  readonly cells: number | null;
}

/** What a search costs before its first cell, in cells. */
const SEARCH_OVERHEAD = 100;
/** No gain in length makes up for a step without a route. */
const WORTH_WITHOUT_ROUTE = -1e10;

export function worthOf(cells: number | null): number {
  return cells || WORTH_WITHOUT_ROUTE;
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
  private readonly evaluator: Evaluator;

  constructor(board: Puzzle, walls: Uint8Array, effort: number) {
    const { level, rules } = board;
    this.board = board;
    this.walls = walls;
    this.towers = towersOf(level, wallsAdded(board.walls, walls), rules.footprint);
    this.padding = paddingOf(level);
    this.evaluator = chooseKernel(board, rules.against)();
    this.allow(effort);
  }

  /** Allows as many more searches as would visit `effort` cells. */
  allow(effort: number): void {
    const { level, rules } = this.board;
    const legs = lanesOf(level).flatMap(({ targets }) => targets).length;
    const cells = this.walls.length * legs * (rules.against + 1);
    this.searchesLeft = Math.floor(effort / (SEARCH_OVERHEAD + cells));
  }

  cellsUnder(tower: number): number[] {
    return cellsUnder(this.board.level, tower, this.board.rules.footprint) ?? [];
  }

  toggle(tower: number): void {
    if (!this.standing.delete(tower)) this.standing.add(tower);
    for (const cell of this.cellsUnder(tower))
      this.evaluator.toggle(indexOfCell(this.padding, cell));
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

  *finalRoute(): Steps<Route> {
    const route = yield* scoredRoute({ ...this.board, walls: this.walls });
    assert(route, 'a maze to build has a route');
    return route;
  }
}
