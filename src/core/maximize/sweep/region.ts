import { type Field, onward } from '../field.ts';

/** A vertex has up to four edges to neighbours in the region, then up to two wires. */
export const EDGES = 4;
export const LINKS = 6;
export const NO_LINK = -1;

/**
 * The part of the board that one sweep decides, as a graph whose vertices are in sweep order.
 *
 * Imagine the goal joined back to the start, so that the path is a cycle. Each stretch of it that
 * lies outside the region, that join included, is a *wire* between two vertices. Every sweep is
 * then the same task: find the longest cycle that takes every wire and never touches itself.
 */
export interface Region {
  readonly spots: Int32Array;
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
  private readonly field: Field;
  private readonly vertexAt: Int32Array;

  constructor(field: Field) {
    this.field = field;
    this.vertexAt = new Int32Array(field.rock.length).fill(NO_LINK);
  }

  /**
   * The region of the `free` spots, in that order, with `onPath` fixed everywhere else. A spot
   * beside the fixed path keeps its marking. Null if the fixed path breaks off.
   */
  build(free: Iterable<number>, onPath: Uint8Array): Region | null {
    const { rock, sides } = this.field;
    const { vertexAt } = this;
    const open: number[] = [];
    for (const spot of free) if (!rock[spot]) vertexAt[spot] = open.push(spot) - 1;
    const besideFixedPath = (spot: number): boolean =>
      sides.some((side) => onPath[spot + side] && vertexAt[spot + side] === NO_LINK);
    const spots = Int32Array.from(open.filter((spot) => onPath[spot] || !besideFixedPath(spot)));

    for (const spot of open) vertexAt[spot] = NO_LINK;
    spots.forEach((spot, vertex) => (vertexAt[spot] = vertex));
    const region = this.connect(spots, onPath);
    for (const spot of spots) vertexAt[spot] = NO_LINK;
    return region;
  }

  private connect(spots: Int32Array, onPath: Uint8Array): Region | null {
    const { sides, start, goal } = this.field;
    const links = new Int32Array(spots.length * LINKS).fill(NO_LINK);
    const walledSides = new Uint8Array(spots.length);
    let capacity = 0;

    const addWire = (vertex: number, far: number): boolean => {
      if (far === NO_LINK || far === vertex) return false;
      const first = vertex * LINKS + EDGES;
      if (links[first + 1] !== NO_LINK) return false;
      links[links[first] === NO_LINK ? first : first + 1] = far;
      if (far > vertex) capacity--;
      return true;
    };

    for (let vertex = 0; vertex < spots.length; vertex++) {
      const spot = spots[vertex];
      for (let side = 0; side < EDGES; side++) {
        const beside = spot + sides[side];
        const neighbour = this.vertexAt[beside];
        links[vertex * LINKS + side] = neighbour;
        if (neighbour === NO_LINK || neighbour > vertex) capacity++;
        if (neighbour !== NO_LINK) continue;
        if (!onPath[beside]) walledSides[vertex]++;
        else if (!addWire(vertex, this.follow(onPath, spot, beside))) return null;
      }
      if (spot !== start && spot !== goal) continue;
      if (!addWire(vertex, this.follow(onPath, -1, spot === start ? goal : start))) return null;
    }
    return { spots, links, walledSides, capacity };
  }

  /** Walks the fixed path to the next vertex. `from` is -1 on arrival by the imaginary join. */
  private follow(onPath: Uint8Array, from: number, first: number): number {
    const { field, vertexAt } = this;
    let previous = from;
    let spot = first;
    while (spot !== -1 && vertexAt[spot] === NO_LINK) {
      if (previous !== -1 && (spot === field.start || spot === field.goal)) {
        previous = -1;
        spot = spot === field.start ? field.goal : field.start;
      } else {
        const next = onward(field, onPath, previous, spot);
        previous = spot;
        spot = next;
      }
    }
    return spot === -1 ? NO_LINK : vertexAt[spot];
  }
}

export function countWires({ links }: Region, vertex: number): number {
  const first = vertex * LINKS + EDGES;
  return Number(links[first] !== NO_LINK) + Number(links[first + 1] !== NO_LINK);
}
