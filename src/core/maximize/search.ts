import { type Maze } from '../maze/maze.ts';
import { cellOf, type Field, fieldOf, spotOf } from './field.ts';
import { Ledger, type SearchSettings } from './ledger.ts';
import { type Standing } from './standing.ts';
import { RegionBuilder } from './sweep/region.ts';
import { withoutDeadEnds } from './usable.ts';
import { Waller } from './walls/waller.ts';

/** What the strategies share under the plain rules, where a maze is a path with walls round it. */
export class Search extends Ledger {
  readonly field: Field;
  readonly regions: RegionBuilder;
  /** The latest path from another seat, until a strategy takes it. */
  visitor: Int32Array | null = null;
  private readonly waller: Waller;

  constructor(board: Maze, standing: Standing, settings: SearchSettings) {
    super(board, standing, settings);
    this.field = withoutDeadEnds(fieldOf(board));
    this.regions = new RegionBuilder(this.field);
    this.waller = new Waller(this.field);
  }

  bestPath(): Int32Array {
    return this.pathOf(this.standing);
  }

  override hear(news: Standing): void {
    super.hear(news);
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
}
