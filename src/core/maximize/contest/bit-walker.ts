import { columnOf, type Field, rowOf } from '../field.ts';

const WIDEST = 32;
const MOST_BREAKS = 8;
/** Rows that a search advances in the time of one unit of work. */
const ROWS_PER_WORK = 100;

/** Measures a narrow board with one word for each row, so that a whole row of the frontier moves at once. */
export class BitWalker {
  private work = 0;
  private readonly field: Field;
  private readonly breaks: number;
  /** Rows are numbered from 1, with an empty one above and below. */
  private readonly open: Int32Array;
  private readonly board: number;
  /** For each number of breaks allowed, the cells that have been reached. */
  private readonly reached: Int32Array;

  static fits({ width, height }: Field, breaks: number): boolean {
    return width <= WIDEST && height <= WIDEST && breaks <= MOST_BREAKS;
  }

  constructor(field: Field, breaks: number, layout: Uint8Array) {
    this.field = field;
    this.breaks = breaks;
    this.board = (-1 >>> (WIDEST - field.width)) | 0;
    this.open = new Int32Array(field.height + 2);
    this.reached = new Int32Array(this.open.length * (breaks + 1));
    layout.forEach((wall, spot) => wall || this.flip(spot));
  }

  takeWork(): number {
    const { work } = this;
    this.work = 0;
    return work;
  }

  flip(spot: number): void {
    this.open[rowOf(this.field, spot) + 1] ^= 1 << columnOf(this.field, spot);
  }

  /** Cells on the shortest route with no break, or 0. Only rows that the frontier may be in are visited. */
  unbrokenLength(): number {
    const { open, reached, field } = this;
    const [goalRow, goalBit] = [rowOf(field, field.goal) + 1, 1 << columnOf(field, field.goal)];
    let top = rowOf(field, field.start) + 1;
    let bottom = top;
    let visits = 0;
    reached.fill(0, 0, open.length);
    reached[top] = 1 << columnOf(field, field.start);
    let cells = 1;
    for (; !(reached[goalRow] & goalBit); cells++) {
      const first = top > 1 ? top - 1 : 1;
      const last = bottom < field.height ? bottom + 1 : bottom;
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
      visits += last - first + 4;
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

  /** Cells on the walker's shortest route, or 0. */
  length(): number {
    const { open, reached, field, breaks, board } = this;
    if (breaks === 0) return this.unbrokenLength();
    const rows = open.length;
    const [goalAt, goalBit] = [
      breaks * rows + rowOf(field, field.goal) + 1,
      1 << columnOf(field, field.goal),
    ];
    reached.fill(0);
    for (let at = rowOf(field, field.start) + 1; at < reached.length; at += rows)
      reached[at] = 1 << columnOf(field, field.start);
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
              board;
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
