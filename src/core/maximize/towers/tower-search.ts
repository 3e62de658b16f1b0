import { tilesByCell } from '../../model/level.ts';
import { type Puzzle } from '../../model/puzzle.ts';
import { TILES } from '../../model/tiles.ts';
import { cellsUnder, towersOf, wallsAdded } from '../../model/towers.ts';
import { cellOfIndex, indexOfCell, type Padding, paddingOf } from '../../route/padded-grid.ts';
import { type Incumbent, isLengthProved } from '../incumbent.ts';
import { SearchContext } from '../search-context.ts';
import { type SearchSettings } from '../settings.ts';

/** Work between two pauses of a strategy. It is a judgement: less costs more pauses. */
export const WORK_PER_STEP = 4000;
/** The densest mazes wall one cell in three. */
const SITES_PER_WALL = 3;

/**
 * What the strategies share on any level, with towers of any footprint. A maze is a list of
 * *sites*, each the index of a tower's top left cell on the padded grid.
 */
export class TowerSearch extends SearchContext {
  readonly grid: Padding;
  /** From a site to each index that its tower covers. */
  readonly offsets: Int32Array;
  /** By index, 1 where a tower could stand on the board as it was given. */
  readonly isSite: Uint8Array;
  readonly sites: Int32Array;
  readonly budget: number;
  /** About as many as a good maze has. */
  readonly expectedTowers: number;

  constructor(puzzle: Puzzle, incumbent: Incumbent, settings: SearchSettings) {
    super(puzzle, incumbent, settings);
    const { level, walls, rules } = puzzle;
    const grid = (this.grid = paddingOf(level));
    const { stride } = grid;
    this.offsets = Int32Array.from(rules.footprint === 1 ? [0] : [0, 1, stride, stride + 1]);
    const tiles = tilesByCell(level);
    const isFree = (cell: number): boolean => TILES[tiles[cell]].isBuildable && !walls[cell];
    this.sites = Int32Array.from(walls.keys())
      .filter((cell) => cellsUnder(level, cell, rules.footprint)?.every(isFree))
      .map((cell) => indexOfCell(grid, cell));
    this.isSite = new Uint8Array(stride * (level.height + 2));
    for (const site of this.sites) this.isSite[site] = 1;
    this.budget = Math.min(rules.budget ?? Infinity, this.sites.length);
    this.expectedTowers = Math.min(
      this.budget,
      Math.ceil(this.sites.length / SITES_PER_WALL / this.offsets.length),
    );
  }

  get mayLengthen(): boolean {
    return this.budget > 0 && !isLengthProved(this.incumbent);
  }

  bestSites(): number[] {
    const { level, walls, rules } = this.puzzle;
    const towers = towersOf(level, wallsAdded(walls, this.incumbent.walls), rules.footprint);
    return towers.map((cell) => indexOfCell(this.grid, cell));
  }

  isRecord(cells: number, towers: number): boolean {
    return (cells - this.bestCells || this.incumbent.added - towers) > 0;
  }

  offerSites(sites: readonly number[]): void {
    this.offerWalls(this.wallsWith(sites));
  }

  /** The puzzle's own walls, and those of some towers. */
  wallsWith(sites: readonly number[]): Uint8Array {
    const walls = this.puzzle.walls.slice();
    for (const site of sites) {
      for (const offset of this.offsets) walls[cellOfIndex(this.grid, site + offset)] = 1;
    }
    return walls;
  }
}
