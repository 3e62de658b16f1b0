import { clamp } from '../../../arrays.ts';
import { assert } from '../../../errors.ts';
import { type Box } from '../../../model/geometry.ts';
import { indexAt, type PaddedGrid } from '../../../route/padded-grid.ts';

/** A state has three bits for each depth, and must fit in the 31 bits of a positive integer. */
const DEEPEST_RING = 10;

/** The cells within `depth` of a box's rim, cut once across the middle of a side. */
export interface Ring {
  readonly box: Box;
  readonly depth: number;
  /** The side that is cut: top, right, bottom or left, from 0. */
  readonly side: number;
  /** How far the cut lies from the middle of that side, clockwise. */
  readonly shift: number;
}

/** All that the sweep needs to know to decide one cell of the ring. */
export interface RingStep {
  readonly index: number;
  /** Its distance from the rim, which is also its place in the frontier. */
  readonly depth: number;
  /** The depth of the step after it. */
  readonly nextDepth: number;
  readonly kind: 'rock' | 'end' | 'free';
  /** The depths of the frontier's cells that it touches, and how many undecided cells each touches after it. */
  readonly links: readonly { readonly depth: number; readonly linksLeft: number }[];
  /** How many undecided cells of the ring it touches. */
  readonly linksLeft: number;
  /** Sides that face the inside or the cut. They waste nothing, and may or may not carry the path. */
  readonly looseSides: number;
  /** Sides that face rock or the rim. */
  readonly walledSides: number;
}

/**
 * The ring's indices, clockwise from the cut, in columns that run from the rim inward. Columns grow
 * out of one corner and shrink into the next, so the frontier always has one cell at each depth.
 * In this top right corner of a ring 3 deep, each letter is a column:
 *
 *     a b c d e
 *     a b c d f
 *     a b c g g
 *         h h h
 */
function columnsOf(grid: PaddedGrid, { box, depth, side, shift }: Ring): number[][] {
  const { x, y, width, height } = box;
  const [right, bottom] = [x + width - 1, y + height - 1];
  const corners = [
    indexAt(grid, x, y),
    indexAt(grid, right, y),
    indexAt(grid, right, bottom),
    indexAt(grid, x, bottom),
  ];
  const columns: number[][] = [];
  let cut = 0;
  corners.forEach((corner, at) => {
    const length = at % 2 === 0 ? width : height;
    const [ahead, inward] = [grid.sides[at], grid.sides[(at + 1) % 4]];
    if (at === side) cut = columns.length + clamp((length >> 1) + shift, depth, length - depth) - 1;
    for (let along = 1; along < length; along++) {
      const cells = Math.min(depth, along, length - along);
      columns.push(
        Array.from({ length: cells }, (_, deep) => corner + along * ahead + deep * inward),
      );
    }
  });
  return [...columns.slice(cut), ...columns.slice(0, cut)];
}

/** The steps of a sweep round the ring, column by column. The ring may be at most half as deep as its box. */
export function ringSteps(grid: PaddedGrid, ring: Ring): RingStep[][] {
  const { rock, sides, start, goal } = grid;
  assert(
    2 * ring.depth <= Math.min(ring.box.width, ring.box.height),
    'a ring does not overlap itself',
  );
  assert(ring.depth <= DEEPEST_RING, "a ring's state fits in an integer");
  const columns = columnsOf(grid, ring);
  const frontier: number[] = [];
  /** By index, the frontier's cells that it touches when its turn comes. */
  const linksOf = new Map<number, { depth: number; index: number }[]>();
  const linksLeft = new Uint8Array(rock.length);
  for (const column of columns) {
    column.forEach((index, depth) => {
      const touches = (other: number): boolean =>
        !rock[index] && rock[frontier[other]] === 0 && sides.includes(frontier[other] - index);
      const links = [depth - 1, depth, depth + 1]
        .filter(touches)
        .map((other) => ({ depth: other, index: frontier[other] }));
      for (const link of links) linksLeft[link.index]++;
      linksOf.set(index, links);
      frontier[depth] = index;
    });
  }
  return columns.map((column) =>
    column.map((index, depth): RingStep => {
      const links = (linksOf.get(index) ?? []).map((link) => ({
        depth: link.depth,
        linksLeft: --linksLeft[link.index],
      }));
      const nextDepth = (depth + 1) % column.length;
      if (rock[index])
        return {
          index,
          depth,
          nextDepth,
          kind: 'rock',
          links,
          linksLeft: 0,
          looseSides: 0,
          walledSides: 0,
        };
      const walledSides = sides.reduce((sum, side) => sum + rock[index + side], 0);
      const looseSides = 4 - walledSides - links.length - linksLeft[index];
      const kind = index === start || index === goal ? 'end' : 'free';
      return {
        index,
        depth,
        nextDepth,
        kind,
        links,
        linksLeft: linksLeft[index],
        looseSides,
        walledSides,
      };
    }),
  );
}
