import { type Steps } from '../../steps.ts';
import { type Box, spotAt } from '../field.ts';
import { type Search } from '../search.ts';
import { Draft } from './draft.ts';

const TRIES_PER_ROCK = 12;

/** Reroutes a path, window by window, round the rocks it runs over. Null if one cannot be avoided. */
export function* avoidRocks(search: Search, path: Int32Array): Steps<Int32Array | null> {
  const { field, random } = search;
  const struck = path.filter((spot) => field.rock[spot]);
  if (struck.length === 0) return path;
  const draft = new Draft(field, path, random);
  for (const rock of struck) {
    for (let tries = 0; draft.onPath[rock]; tries++) {
      if (tries === TRIES_PER_ROCK) return null;
      const box = draft.windowRound(rock, { width: 10 + (tries >> 1), height: 12 + tries });
      search.activity = { task: 'window', box };
      const lifted = rocksOnPath(draft, box);
      for (const spot of lifted) draft.onPath[spot] = 0;
      if (yield* draft.resolve(box, { width: 100 * (1 + tries), laneWidth: 6, force: true }))
        continue;
      for (const spot of lifted) draft.onPath[spot] = 1;
    }
  }
  return draft.path();
}

/** Those on the window's edge are left for another window, as the path outside may lean on them. */
function rocksOnPath({ field, onPath, board }: Draft, box: Box): number[] {
  const inset = (edge: number, boardEdge: number): number => Number(edge !== boardEdge);
  const [right, bottom] = [box.x + box.width, box.y + box.height];
  const rocks: number[] = [];
  for (
    let y = box.y + inset(box.y, board.y);
    y < bottom - inset(bottom, board.y + board.height);
    y++
  ) {
    for (
      let x = box.x + inset(box.x, board.x);
      x < right - inset(right, board.x + board.width);
      x++
    ) {
      const spot = spotAt(field, x, y);
      if (field.rock[spot] && onPath[spot]) rocks.push(spot);
    }
  }
  return rocks;
}
