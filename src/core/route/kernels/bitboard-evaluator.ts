import { assert } from '../../errors.ts';
import { columnOf, type PaddedGrid, rowOf } from '../padded-grid.ts';
import { BfsEvaluator } from './bfs-evaluator.ts';

/** One word holds the cells of a row, and another holds a bit for each row that has changed. */
const WORD_BITS = 32;
/**
 * These are judgements, and `npm run bench -- rules` shows a change. Each break adds a plane that
 * every move must visit, so with many breaks the queue of `BfsEvaluator` is preferred.
 */
const MOST_BREAKS = 8;
/** A search advances about this many rows in the time of one unit of work. */
const ROWS_PER_WORK = 100;
/** The fixed cost of a move is counted as this many rows. */
const ROW_VISITS_PER_MOVE = 3;

/**
 * The kernel for a small classic maze. Each row is the bits of one word, so that a whole row of the
 * frontier moves at once. That gives only the length, so a route is traced by `BfsEvaluator`.
 */
export class BitboardEvaluator extends BfsEvaluator {
  /** Rows are numbered from 1, with an empty one above and below. */
  private readonly open: Int32Array;
  /** A bit for each column of the board. */
  private readonly rowMask: number;
  /** A plane of rows for each number of breaks allowed, with the cells that have been reached. */
  private readonly reached: Int32Array;

  static fits({ width, height }: PaddedGrid, breaks: number): boolean {
    return width <= WORD_BITS && height <= WORD_BITS && breaks <= MOST_BREAKS;
  }

  constructor(grid: PaddedGrid, breaks: number) {
    super(grid, breaks);
    assert(BitboardEvaluator.fits(grid, breaks), 'a bitboard has a bit for each row and column');
    this.rowMask = (-1 >>> (WORD_BITS - grid.width)) | 0;
    this.open = new Int32Array(grid.height + 2);
    this.reached = new Int32Array(this.open.length * (breaks + 1));
    this.load(grid.rock);
  }

  override load(layout: Uint8Array): void {
    super.load(layout);
    const { width, height, stride } = this.grid;
    for (let y = 1; y <= height; y++) {
      let row = 0;
      for (let x = 0; x < width; x++) row |= (layout[y * stride + 1 + x] ^ 1) << x;
      this.open[y] = row;
    }
  }

  override toggle(index: number): void {
    this.layout[index] ^= 1;
    this.open[rowOf(this.grid, index) + 1] ^= 1 << columnOf(this.grid, index);
  }

  /** Only rows that the frontier may be in are visited. */
  override unbrokenScore(): number {
    const { open, reached, grid } = this;
    const [goalRow, goalBit] = [rowOf(grid, grid.goal) + 1, 1 << columnOf(grid, grid.goal)];
    let top = rowOf(grid, grid.start) + 1;
    let bottom = top;
    let visits = 0;
    reached.fill(0, 0, open.length);
    reached[top] = 1 << columnOf(grid, grid.start);
    let cells = 1;
    for (; !(reached[goalRow] & goalBit); cells++) {
      const first = top > 1 ? top - 1 : 1;
      const last = bottom < grid.height ? bottom + 1 : bottom;
      let changed = 0;
      for (let y = first, above = reached[y - 1], here = reached[y]; y <= last; y++) {
        const below = reached[y + 1];
        const grown = (here | (here << 1) | (here >>> 1) | above | below) & open[y];
        const fresh = grown ^ here;
        changed |= ((fresh | -fresh) >>> 31) << (y - 1);
        reached[y] = grown;
        above = here;
        here = below;
      }
      visits += last - first + 1 + ROW_VISITS_PER_MOVE;
      if (changed === 0) {
        cells = 0;
        break;
      }
      top = 32 - Math.clz32(changed & -changed);
      bottom = 32 - Math.clz32(changed);
    }
    this.work += visits / ROWS_PER_WORK;
    return cells;
  }

  override score(): number {
    const { open, reached, grid, breaks, rowMask } = this;
    if (breaks === 0) return this.unbrokenScore();
    const rows = open.length;
    const [goalAt, goalBit] = [
      breaks * rows + rowOf(grid, grid.goal) + 1,
      1 << columnOf(grid, grid.goal),
    ];
    reached.fill(0);
    for (let at = rowOf(grid, grid.start) + 1; at < reached.length; at += rows)
      reached[at] = 1 << columnOf(grid, grid.start);
    let cells = 1;
    for (let changed = 1; !(reached[goalAt] & goalBit); cells++) {
      if (changed === 0) return 0;
      changed = 0;
      // Planes go from the most breaks down, so that each reads the one below as it was.
      for (let base = breaks * rows; base >= 0; base -= rows) {
        for (let y = 1, above = 0, here = reached[base + 1]; y < rows - 1; y++) {
          const below = reached[base + y + 1];
          let grown = here | (((here << 1) | (here >>> 1) | above | below) & open[y]);
          if (base > 0) {
            const at = base - rows + y;
            grown |=
              ((reached[at] << 1) | (reached[at] >>> 1) | reached[at - 1] | reached[at + 1]) &
              rowMask;
          }
          changed |= grown ^ here;
          reached[base + y] = grown;
          above = here;
          here = below;
        }
      }
      this.work += reached.length / ROWS_PER_WORK;
    }
    return cells;
  }
}
