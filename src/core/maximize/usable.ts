import { type Field } from './field.ts';

/**
 * Turns to rock every spot that no route can visit: dead ends, and rooms with a single door.
 *
 * Join the ends by an imaginary edge. A route then closes a cycle with that edge, so it stays in
 * the edge's biconnected component, which one depth-first search finds by Tarjan's low points.
 */
export function withoutDeadEnds(field: Field): Field {
  const { rock, sides, start, goal } = field;
  const rank = new Int32Array(rock.length);
  const low = new Int32Array(rock.length);
  const parent = new Int32Array(rock.length);
  const sidesTried = new Uint8Array(rock.length);
  const found: number[] = [];
  rank[start] = 1;
  rank[goal] = low[goal] = 2;
  parent[goal] = start;

  for (let spot = goal; spot !== start;) {
    if (sidesTried[spot] === 4) {
      low[parent[spot]] = Math.min(low[parent[spot]], low[spot]);
      spot = parent[spot];
      continue;
    }
    const next = spot + sides[sidesTried[spot]++];
    if (rock[next]) continue;
    if (rank[next]) {
      low[spot] = Math.min(low[spot], rank[next]);
    } else {
      rank[next] = low[next] = found.push(next) + 2;
      parent[next] = spot;
      spot = next;
    }
  }

  const unusable = new Uint8Array(rock.length).fill(1);
  unusable[start] = unusable[goal] = 0;
  for (const spot of found) {
    if (!unusable[parent[spot]] && low[spot] < rank[parent[spot]]) unusable[spot] = 0;
  }
  return { ...field, rock: unusable };
}
