import { assert } from '../../../errors.ts';
import { EDGES, LINKS, NO_LINK, type Region } from './region.ts';

// A slot holds one of these values for its link. `StateList` has a diagram.
/** The decided end of the link is a wall. */
export const WALL = 0;
/** The decided end is on the path and does not take the link, so the other end must be a wall. */
export const BLOCKED = 1;
/**
 * The path takes the link. In the sweep, `PLUG + n` says that the strand's other end is in slot n.
 */
export const PLUG = 2;

export const NO_SLOT = -1;

/** `UnchangedDigits` keeps two bits for each of a strip's digits in one 32-bit word. */
export const MOST_DIGITS = 16;
/** The weight of each slot when a strip's state is read as a number in base 3. */
export const POWERS_OF_3: Int32Array = Int32Array.from(
  { length: MOST_DIGITS + 1 },
  (_, power) => 3 ** power,
);

/** Where a state keeps each link, from when its first end is decided until its second is. */
export interface Slots {
  /** Parallel to the region's `links`. */
  readonly slotOf: Int16Array;
  /** How many slots the vertex's strip, or the whole region, spans once that vertex is decided. */
  readonly spanAfter: Int16Array;
  readonly count: number;
}

/**
 * Gives the lowest free slot to each of the first `linksPerVertex` links of every vertex. With
 * `stripOf`, each strip has slots of its own, and links between strips get none.
 */
export function assignSlots(region: Region, linksPerVertex: number, stripOf?: Int32Array): Slots {
  const { links, indices } = region;
  const slotOf = new Int16Array(links.length).fill(NO_SLOT);
  const spanAfter = new Int16Array(indices.length);
  const takenByStrip: boolean[][] = [];
  let count = 0;
  for (let vertex = 0; vertex < indices.length; vertex++) {
    const taken = (takenByStrip[stripOf?.[vertex] ?? 0] ??= []);
    const first = vertex * LINKS;
    for (let link = first; link < first + linksPerVertex; link++) {
      if (slotOf[link] !== NO_SLOT) taken[slotOf[link]] = false;
    }
    for (let link = first; link < first + linksPerVertex; link++) {
      const far = links[link];
      if (far === NO_LINK || far < vertex || (stripOf && stripOf[far] !== stripOf[vertex]))
        continue;
      let slot = 0;
      while (taken[slot]) slot++;
      taken[slot] = true;
      slotOf[link] = slotOf[reverseOf(region, slotOf, link)] = slot;
    }
    while (taken.at(-1) === false) taken.pop();
    spanAfter[vertex] = taken.length;
    count = Math.max(count, taken.length);
  }
  assert(count < 2 ** 15, "a slot's number fits in an Int16Array");
  return { slotOf, spanAfter, count };
}

/** The same link as its far end lists it. */
function reverseOf({ links }: Region, slotOf: Int16Array, link: number): number {
  const side = link % LINKS;
  const farFirst = links[link] * LINKS;
  if (side < EDGES) return farFirst + (side ^ 2);
  const firstWire = farFirst + EDGES;
  const isReverse = links[firstWire] === Math.floor(link / LINKS) && slotOf[firstWire] === NO_SLOT;
  return isReverse ? firstWire : firstWire + 1;
}
