// A known wrong method and the right one, recorded on a small maze so that they can play side by side.
import { bareScene, type Scene } from '../../board/scene/scene.ts';
import { type Flaws, wrongSearch } from '../../core/check/wrong-search.ts';
import { type Effort } from '../../core/explain/answer.ts';
import { mistakeIn } from '../../core/explain/methods/flood.ts';
import { mazeOf } from '../../core/model/maze.ts';
import { type Puzzle } from '../../core/model/puzzle.ts';
import { routeAlong } from '../../core/route/route.ts';
import { Trace } from '../../core/route/trace.ts';
import { finish } from '../../core/steps.ts';
import { Recording } from '../../state/recording.ts';

export interface RecordedSearch {
  readonly puzzle: Puzzle;
  readonly recording: Recording;
  readonly path: Int32Array | null;
  /** For one visited flag a cell: the cell that shut out the right route, and that route. */
  readonly mistake: Effort['mistake'];
}

/** With no flaws, this is breadth-first search over pairs of a cell and the breaks used. */
export function recordSearch(puzzle: Puzzle, flaws: Flaws): RecordedSearch {
  const maze = mazeOf(puzzle);
  const trace = new Trace();
  const search = wrongSearch(flaws, { maze, breaks: puzzle.rules.breaks }, trace);
  const sizes: number[] = [];
  let step = search.next();
  for (; !step.done; step = search.next()) sizes.push(step.value);
  const shown = sizes.reduce((total, size) => total + size, 0);
  const recording = new Recording(maze.walls, shown);
  recording.append({
    sizes: Int32Array.from(sizes),
    cells: trace.cells.slice(0, shown),
    breaks: trace.breaks.slice(0, shown),
    parents: trace.parents.slice(0, shown),
    searchStarts: new Int32Array(),
    isLast: true,
  });
  const path = step.value;
  const mistake =
    flaws.hasOneFlag && !flaws.stack
      ? finish(mistakeIn(maze, puzzle.rules.breaks, path, trace))
      : null;
  return { puzzle, recording, path, mistake };
}

/** The step after its last layer, at which a search shows its route. */
export function lastStepOf({ recording }: RecordedSearch): number {
  return recording.layerEnds.length;
}

export function sceneAt(search: RecordedSearch, step: number): Scene {
  const { puzzle, recording, path } = search;
  const isOver = step >= lastStepOf(search);
  const [from, reached] = recording.span(Math.min(step, lastStepOf(search) - 1));
  const { farthest } = recording;
  const mistake = isOver ? search.mistake : null;
  return {
    ...bareScene(puzzle),
    wave: { recording, first: 0, reached, frontier: isOver ? reached : from, farthest },
    route: isOver && path ? routeAlong(path) : null,
    mistake: mistake?.cell ?? null,
    otherRoute: mistake ? routeAlong(mistake.path) : null,
    showDistances: true,
  };
}
