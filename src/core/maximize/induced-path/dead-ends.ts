import { type PaddedGrid } from '../../route/padded-grid.ts';

/**
 * Turns to rock every index that no route can visit: dead ends, and rooms with a single door.
 *
 * Join the ends by an imaginary edge. A route then closes a cycle with that edge, so it stays in
 * the edge's biconnected component, which one depth-first search finds by Tarjan's low points.
 */
export function withoutDeadEnds(grid: PaddedGrid): PaddedGrid {
  const { rock, sides, start, goal } = grid;
  const rank = new Int32Array(rock.length);
  const low = new Int32Array(rock.length);
  const parent = new Int32Array(rock.length);
  const sidesTried = new Uint8Array(rock.length);
  const found: number[] = [];
  rank[start] = 1;
  rank[goal] = low[goal] = 2;
  parent[goal] = start;

  for (let index = goal; index !== start;) {
    if (sidesTried[index] === 4) {
      low[parent[index]] = Math.min(low[parent[index]], low[index]);
      index = parent[index];
      continue;
    }
    const next = index + sides[sidesTried[index]++];
    if (rock[next]) continue;
    if (rank[next]) {
      low[index] = Math.min(low[index], rank[next]);
    } else {
      rank[next] = low[next] = found.push(next) + 2;
      parent[next] = index;
      index = next;
    }
  }

  const unusable = new Uint8Array(rock.length).fill(1);
  unusable[start] = unusable[goal] = 0;
  for (const index of found) {
    if (!unusable[parent[index]] && low[index] < rank[parent[index]]) unusable[index] = 0;
  }
  return { ...grid, rock: unusable };
}
