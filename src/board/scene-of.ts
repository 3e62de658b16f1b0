import { mazeOf } from '../core/model/classic.ts';
import { contains, pointOf } from '../core/model/geometry.ts';
import { type Puzzle } from '../core/model/puzzle.ts';
import { pathOf } from '../core/route/route.ts';
import { type Planning } from '../state/session/planning.ts';
import { solveTimeline, stepAt } from '../state/session/playback.ts';
import { type Options, type Session } from '../state/session/session.ts';
import { type SolveRun } from '../state/session/solve-run.ts';
import { shownOf } from '../state/shown.ts';
import { bareScene, type Scene } from './scene.ts';

/** More planes would be too small to read, and each takes four bytes a cell. */
const MOST_PLANES = 6;
const MOST_PLANE_CELLS = 8_400_000;

/** What is on show, as things to draw. `position` is that on the timeline. */
export function sceneOf(session: Session, position = session.playback.position): Scene {
  const shown = shownOf(session, position);
  const { level } = shown.puzzle;
  const pointed =
    session.pointed && contains(level, session.pointed.point) ? session.pointed : null;
  const bare = { ...bareScene(mazeOf(shown.puzzle)), pointed };
  switch (shown.kind) {
    case 'maze':
      return bare;
    case 'search':
      return { ...searchScene(shown.puzzle, shown.run, session.options, position), pointed };
    case 'scored': {
      const { scored } = session.planning;
      const ownWalls = session.mode.name === 'play' ? mazeOf(session.mode.run.board).walls : null;
      return {
        ...bare,
        ...planningParts(session.planning),
        ownWalls,
        route: scored?.route ? pathOf(scored.route) : null,
      };
    }
    case 'maximized': {
      const { run, incumbent, activities, trial } = shown;
      const [board, route] = [mazeOf(run.board), pathOf(incumbent.route)];
      if (trial) return { ...bare, maze: board, route: trial, otherRoute: route };
      const boxes = activities.flatMap(({ box }) => box ?? []);
      const covered = activities.flatMap((activity) => activity.covered ?? []);
      return {
        ...bare,
        ...planningParts(session.planning),
        ownWalls: board.walls,
        route,
        boxes,
        covered,
      };
    }
  }
}

function planningParts({ gains, trial }: Planning): Partial<Scene> {
  return {
    gains: gains?.byCell ?? null,
    otherRoute: trial?.route ? pathOf(trial.route) : null,
    isPlanning: trial !== null,
  };
}

type Overlays = Pick<Options, 'hidesDistances' | 'showsPlanes' | 'showsWhatIf'>;

/** A search at a position of its timeline. The route comes at the end. */
export function searchScene(
  puzzle: Puzzle,
  run: SolveRun,
  overlays: Overlays,
  position: number,
): Scene {
  const maze = mazeOf(puzzle);
  const { recording, solved } = run;
  const answer = solved?.answer;
  const isOver = position === Infinity;
  const isRepeated = (answer?.effort?.searches ?? 1) > 1;
  const mostPlanes = Math.min(MOST_PLANES, Math.floor(MOST_PLANE_CELLS / maze.walls.length));
  const mistake = isOver ? answer?.effort?.mistake : null;
  const scene: Scene = {
    ...bareScene(maze),
    route: isOver && answer?.route ? pathOf(answer.route) : null,
    planes:
      overlays.showsPlanes && !isRepeated ? Math.min((answer?.breaks ?? 0) + 1, mostPlanes) : 1,
    whatIf: overlays.showsWhatIf ? (solved?.whatIf ?? null) : null,
    mistake: mistake?.cell ?? null,
    otherRoute: mistake?.path ?? null,
    showDistances: !overlays.hidesDistances,
  };
  // At the end, the wave would only hide What if. And of many searches, the last has no more to tell than the others.
  if (!recording || (isOver && (isRepeated || overlays.showsWhatIf))) return scene;

  const timeline = solveTimeline(run);
  const [from, reached] = recording.span(stepAt(position, timeline));
  const search = recording.searchOf(from);
  const farthest = answer?.effort ? recording.farthest : timeline.expected;
  const wave = {
    recording,
    first: search?.first ?? 0,
    reached,
    frontier: isOver ? reached : from,
    farthest,
  };
  const [x, y] = pointOf(maze, search?.subject ?? 0);
  return { ...scene, wave, boxes: search ? [{ x, y, width: 1, height: 1 }] : [] };
}
