import { type PaddedGrid } from '../../../route/padded-grid.ts';
import { onward } from '../marked-path.ts';

/** A vertex has up to four edges to neighbours in the region, then up to two wires. */
export const EDGES = 4;
export const LINKS = 6;
export const NO_LINK = -1;
/** An estimate of the work of building a region, for each of its cells. */
export const WORK_PER_REGION_CELL = 4;

/**
 * The part of the board that one sweep decides, as a graph whose vertices are in sweep order.
 *
 * Imagine the goal joined back to the start, so that the path is a cycle. Each stretch of it that
 * lies outside the region, that join included, is a *wire* between two vertices. Every sweep is
 * then the same task: find the longest cycle that takes every wire and never touches itself.
 */
export interface Region {
  /** The index of each vertex on the padded grid. */
  readonly indices: Int32Array;
  /** `LINKS` entries a vertex: the vertex at the other end, or `NO_LINK`. */
  readonly links: Int32Array;
  /** Sides that face rock or a fixed wall. Each is waste if the vertex becomes a wall too. */
  readonly walledSides: Uint8Array;
  /**
   * 3 · path cells + waste, the same for every solution. Path cells have 4 sides and 2 path links
   * each, so P of them touch 3P + wires − ports of the region's edges and walled sides, where a
   * port is a side that faces the fixed path. The edges and sides they do not touch are the waste.
   */
  readonly capacity: number;
}

export class RegionBuilder {
  private readonly grid: PaddedGrid;
  private readonly vertexAt: Int32Array;

  constructor(grid: PaddedGrid) {
    this.grid = grid;
    this.vertexAt = new Int32Array(grid.rock.length).fill(NO_LINK);
  }

  /**
   * The region of the `free` indices, in that order, with `onPath` fixed everywhere else. An index
   * beside the fixed path keeps its marking. Null if the fixed path breaks off.
   */
  build(free: Iterable<number>, onPath: Uint8Array): Region | null {
    const { rock, sides } = this.grid;
    const { vertexAt } = this;
    const open: number[] = [];
    for (const index of free) if (!rock[index]) vertexAt[index] = open.push(index) - 1;
    const besideFixedPath = (index: number): boolean =>
      sides.some((side) => onPath[index + side] && vertexAt[index + side] === NO_LINK);
    const indices = Int32Array.from(
      open.filter((index) => onPath[index] || !besideFixedPath(index)),
    );

    for (const index of open) vertexAt[index] = NO_LINK;
    indices.forEach((index, vertex) => (vertexAt[index] = vertex));
    const region = this.connect(indices, onPath);
    for (const index of indices) vertexAt[index] = NO_LINK;
    return region;
  }

  private connect(indices: Int32Array, onPath: Uint8Array): Region | null {
    const { sides, start, goal } = this.grid;
    const links = new Int32Array(indices.length * LINKS).fill(NO_LINK);
    const walledSides = new Uint8Array(indices.length);
    let capacity = 0;

    const addWire = (vertex: number, far: number): boolean => {
      if (far === NO_LINK || far === vertex) return false;
      const first = vertex * LINKS + EDGES;
      if (links[first + 1] !== NO_LINK) return false;
      links[links[first] === NO_LINK ? first : first + 1] = far;
      if (far > vertex) capacity--;
      return true;
    };

    for (let vertex = 0; vertex < indices.length; vertex++) {
      const index = indices[vertex];
      for (let side = 0; side < EDGES; side++) {
        const beside = index + sides[side];
        const neighbour = this.vertexAt[beside];
        links[vertex * LINKS + side] = neighbour;
        if (neighbour === NO_LINK || neighbour > vertex) capacity++;
        if (neighbour !== NO_LINK) continue;
        if (!onPath[beside]) walledSides[vertex]++;
        else if (!addWire(vertex, this.follow(onPath, index, beside))) return null;
      }
      if (index !== start && index !== goal) continue;
      if (!addWire(vertex, this.follow(onPath, -1, index === start ? goal : start))) return null;
    }
    return { indices, links, walledSides, capacity };
  }

  /** Walks the fixed path to the next vertex. `from` is -1 on arrival by the imaginary join. */
  private follow(onPath: Uint8Array, from: number, first: number): number {
    const { grid, vertexAt } = this;
    let previous = from;
    let index = first;
    while (index !== -1 && vertexAt[index] === NO_LINK) {
      if (previous !== -1 && (index === grid.start || index === grid.goal)) {
        previous = -1;
        index = index === grid.start ? grid.goal : grid.start;
      } else {
        const next = onward(grid, onPath, previous, index);
        previous = index;
        index = next;
      }
    }
    return index === -1 ? NO_LINK : vertexAt[index];
  }
}

export function countWires({ links }: Region, vertex: number): number {
  const first = vertex * LINKS + EDGES;
  return Number(links[first] !== NO_LINK) + Number(links[first + 1] !== NO_LINK);
}
