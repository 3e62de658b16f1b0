import { cellOfIndex } from '../../route/padded-grid.ts';
import type { Steps } from '../../steps.ts';
import type { Strategy } from '../portfolio.ts';
import type { InducedPathSearch } from './induced-path-search.ts';

// These are judgements. They set how the search is paced and shown, and not what it finds.
const MOVES_PER_WORK = 10;
const MOST_MOVES_PER_STEP = 20_000;
/** The first pauses come after every move, so that a watcher can follow them. */
const STEP_GROWTH = 1.04;

/** The obvious way to maximize, offered to show why the sweep wins. */
export const depthFirstStrategy: Strategy<InducedPathSearch> = {
  share: () => 1,
  run: backtrack,
};

/** Tries every path that never touches itself, depth first. */
function* backtrack(search: InducedPathSearch): Steps {
  const { grid } = search;
  const { rock, sides, start, goal } = grid;
  const path = new Int32Array(rock.length);
  const sidesTried = new Uint8Array(rock.length);
  /** By index, the path cells beside it. The path may step only where its head is the only one. */
  const touching = new Uint8Array(rock.length);
  const touch = (index: number, change: number): void => {
    for (let side = 0; side < 4; side++) touching[index + sides[side]] += change;
  };
  let longest = 0;
  path[0] = start;
  touch(start, 1);

  for (let length = 1, moves = 0, movesPerStep = 1; length > 0;) {
    const head = path[length - 1];
    if (touching[goal] > 0 || sidesTried[length] === 4) {
      if (touching[goal] > 0 && length + 1 >= longest) {
        longest = length + 1;
        search.offerPath(Int32Array.from([...path.subarray(0, length), goal]));
      }
      touch(head, -1);
      sidesTried[length--] = 0;
    } else {
      const next = head + sides[sidesTried[length]++];
      if (rock[next] || touching[next] !== 1 || next === path[length - 2]) continue;
      path[length++] = next;
      touch(next, 1);
    }
    if (++moves < Math.floor(movesPerStep)) continue;
    search.activity = {
      task: 'backtrack',
      box: null,
      trial: path.slice(0, length).map((index) => cellOfIndex(grid, index)),
    };
    yield moves / MOVES_PER_WORK;
    [moves, movesPerStep] = [0, Math.min(MOST_MOVES_PER_STEP, movesPerStep * STEP_GROWTH)];
  }
  search.requireWitness(longest);
  search.proveAtMost(longest, 'enumeration');
}
