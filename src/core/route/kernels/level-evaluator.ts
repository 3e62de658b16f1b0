import { tilesByCell } from '../../model/level.ts';
import { type Puzzle } from '../../model/puzzle.ts';
import { TILES } from '../../model/tiles.ts';
import { finish, metered } from '../../steps.ts';
import { type Evaluator } from '../evaluator.ts';
import { findRoute } from '../find-route.ts';
import { indexOfCell, layoutOf, type Padding, paddingOf } from '../padded-grid.ts';
import { type Route } from '../route.ts';

/** The kernel for a level of one leg that no faster kernel takes. It walks afresh each time, by the rules of movement. */
export class LevelEvaluator implements Evaluator {
  readonly layout: Uint8Array;
  private readonly puzzle: Puzzle;
  private readonly breaks: number;
  private readonly grid: Padding;
  /** By cell, 1 where a wall may stand. */
  private readonly isBuildable: Uint8Array;
  private work = 0;

  constructor(puzzle: Puzzle, breaks: number) {
    const tiles = tilesByCell(puzzle.level);
    this.puzzle = puzzle;
    this.breaks = breaks;
    this.grid = paddingOf(puzzle.level);
    this.isBuildable = tiles.map((tile) => Number(TILES[tile].isBuildable));
    this.layout = layoutOf(puzzle);
  }

  load(layout: Uint8Array): void {
    this.layout.set(layout);
  }

  toggle(index: number): void {
    this.layout[index] ^= 1;
  }

  score(): number {
    return this.walk(this.breaks)?.cells ?? 0;
  }

  unbrokenScore(): number {
    return this.walk(0)?.cells ?? 0;
  }

  traceRoute(into: Int32Array): number {
    const cells = new Set(this.walk(this.breaks)?.lanes.flatMap(({ path }) => Array.from(path)));
    into.set(Array.from(cells, (cell) => indexOfCell(this.grid, cell)));
    return cells.size;
  }

  takeWork(): number {
    const { work } = this;
    this.work = 0;
    return work;
  }

  private walk(breaks: number): Route | null {
    const walls = this.isBuildable.map(
      (isFree, cell) => isFree & this.layout[indexOfCell(this.grid, cell)],
    );
    return finish(
      metered(findRoute({ ...this.puzzle, walls }, breaks), (work) => (this.work += work)),
    );
  }
}
