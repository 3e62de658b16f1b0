import { type Maze } from '../../maze/maze.ts';
import { type Field, fieldOf, spotAt } from '../field.ts';
import { Ledger, type SearchSettings } from '../ledger.ts';
import { type Standing } from '../standing.ts';
import { Walker } from './walker.ts';

/** Work between two pauses of a strategy. */
export const WORK_PER_STEP = 4000;

/** What the strategies share under a budget or against breaks, where a maze is a layout of walls. */
export class Contest extends Ledger {
  readonly field: Field;
  /** The spots where a wall may go. */
  readonly free: Int32Array;
  readonly isFree: Uint8Array;
  readonly budget: number;
  readonly walker: Walker;
  private readonly solid: Uint8Array;

  constructor(board: Maze, standing: Standing, settings: SearchSettings) {
    super(board, standing, settings);
    const field = (this.field = fieldOf(board));
    this.isFree = field.rock.map((rock, spot) =>
      Number(!rock && spot !== field.start && spot !== field.goal),
    );
    this.free = Int32Array.from(this.isFree.keys()).filter((spot) => this.isFree[spot]);
    this.solid = field.rock.map((rock, spot) => rock | this.isFree[spot]);
    this.budget = Math.min(settings.budget ?? Infinity, this.free.length);
    this.walker = new Walker(field, settings.breaks);
  }

  bestLayout(): Uint8Array {
    return fieldOf(this.standing.maze).rock;
  }

  /** Walls on every free spot that is off a path. */
  layoutRound(path: Int32Array): Uint8Array {
    const layout = this.solid.slice();
    for (let index = 0; index < path.length; index++) layout[path[index]] = 0;
    return layout;
  }

  wallsIn(layout: Uint8Array): number {
    let walls = 0;
    for (let index = 0; index < this.free.length; index++) walls += layout[this.free[index]];
    return walls;
  }

  isRecord(cells: number, walls: number): boolean {
    return walls <= this.budget && (cells - this.bestCells || this.standing.walls - walls) > 0;
  }

  offerLayout(layout: Uint8Array): void {
    const { width, height } = this.board;
    const walls = new Uint8Array(width * height);
    for (let y = 0; y < height; y++) {
      const first = spotAt(this.field, 0, y);
      walls.set(layout.subarray(first, first + width), y * width);
    }
    this.offerMaze({ ...this.board, walls });
  }
}
