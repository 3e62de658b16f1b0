import { clamp } from '../../../arrays.ts';
import { assert } from '../../../errors.ts';
import { type Box } from '../../../model/geometry.ts';
import { indexAt, type PaddedGrid } from '../../../route/padded-grid.ts';

/** A state has three bits for each depth and one more, and must fit in the 31 bits of a positive integer. */
const DEEPEST_RING = 10;

/** The cells within `depth` of a box's rim, with a cut across the top side where the sweep begins. */
export interface Ring {
  readonly box: Box;
  readonly depth: number;
  /** How far the cut lies from the middle of the top side, clockwise. */
  readonly shift: number;
  /** Whether just one end lies in the ring's hole, so that an odd number of the path's edges lead in. */
  readonly isCrossedOddly?: boolean;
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
  /** Whether a path edge on its loose side is counted as leading into the hole. */
  readonly countsCrossing: boolean;
  /** Whether the count must be odd after this cell, and then starts again. */
  readonly endsCount: boolean;
  /** Steps of one shape have the same successors. */
  readonly shape: string;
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
function columnsOf(grid: PaddedGrid, { box, depth, shift }: Ring): number[][] {
  const { x, y, width, height } = box;
  const [right, bottom] = [x + width - 1, y + height - 1];
  const corners = [
    indexAt(grid, x, y),
    indexAt(grid, right, y),
    indexAt(grid, right, bottom),
    indexAt(grid, x, bottom),
  ];
  const columns: number[][] = [];
  const cut = clamp((width >> 1) + shift, depth, width - depth) - 1;
  corners.forEach((corner, at) => {
    const length = at % 2 === 0 ? width : height;
    const [ahead, inward] = [grid.sides[at], grid.sides[(at + 1) % 4]];
    for (let along = 1; along < length; along++) {
      const cells = Math.min(depth, along, length - along);
      columns.push(
        Array.from({ length: cells }, (_, deep) => corner + along * ahead + deep * inward),
      );
    }
  });
  return [...columns.slice(cut), ...columns.slice(0, cut)];
}

/** The steps of a sweep that may go round a ring any number of times. */
export interface RingSteps {
  /** The column after the cut, when nothing is decided yet. Its sides on the cut are loose. */
  readonly opening: readonly RingStep[];
  /** The columns that follow it, all the way round. The last is that column again. */
  readonly lap: readonly (readonly RingStep[])[];
}

/** The ring may be at most half as deep as its box. */
export function ringSteps(grid: PaddedGrid, ring: Ring): RingSteps {
  assert(
    2 * ring.depth <= Math.min(ring.box.width, ring.box.height),
    'a ring does not overlap itself',
  );
  assert(ring.depth <= DEEPEST_RING, "a ring's state fits in an integer");
  assert(
    !ring.isCrossedOddly ||
      (ring.depth > 1 && 2 * ring.depth < Math.min(ring.box.width, ring.box.height)),
    'where crossings are counted, the loose sides of the deepest cells all face the hole',
  );
  const columns = columnsOf(grid, ring);
  // A cell's step depends on the later cells that touch it, which may be as far on as round a corner.
  const onward = columns.slice(0, 2 * ring.depth + 1);
  const [opening, ...lap] = stepsOf(grid, ring, [...columns, ...onward], columns.length);
  return { opening, lap: lap.slice(0, columns.length) };
}

/** A cell that has been laid out, and how many cells after it touch it. */
interface Visit {
  readonly index: number;
  readonly depth: number;
  readonly links: readonly Visit[];
  linksLeft: number;
}

function stepsOf(
  grid: PaddedGrid,
  ring: Ring,
  columns: readonly number[][],
  lapEnd: number,
): RingStep[][] {
  const { rock, sides, start, goal } = grid;
  const frontier: (Visit | undefined)[] = [];
  const visits = columns.map((column) =>
    column.map((index, depth) => {
      const links = [frontier[depth - 1], frontier[depth], frontier[depth + 1]].filter(
        (other): other is Visit =>
          other !== undefined &&
          !rock[index] &&
          !rock[other.index] &&
          sides.includes(other.index - index),
      );
      for (const link of links) link.linksLeft++;
      return (frontier[depth] = { index, depth, links, linksLeft: 0 });
    }),
  );
  return visits.map((column, at) =>
    column.map(({ index, depth, links: touched, linksLeft }): RingStep => {
      const links = touched.map((link) => ({ depth: link.depth, linksLeft: --link.linksLeft }));
      const nextDepth = (depth + 1) % column.length;
      const isRock = rock[index] === 1;
      const walledSides = isRock ? 0 : sides.reduce((sum, side) => sum + rock[index + side], 0);
      const looseSides = isRock ? 0 : 4 - walledSides - links.length - linksLeft;
      const kind = isRock ? 'rock' : index === start || index === goal ? 'end' : 'free';
      // The opening column's crossing is counted when the lap comes back to it.
      const countsCrossing = ring.isCrossedOddly === true && at > 0 && depth === ring.depth - 1;
      const endsCount = countsCrossing && at === lapEnd;
      const shape = [depth, nextDepth, kind, linksLeft, looseSides, countsCrossing, endsCount]
        .concat(links.map((link) => `${link.depth}:${link.linksLeft}`))
        .join();
      return {
        index,
        depth,
        nextDepth,
        kind,
        links,
        linksLeft,
        looseSides,
        walledSides,
        countsCrossing,
        endsCount,
        shape,
      };
    }),
  );
}
