import { contains, pointOf } from '../core/model/geometry.ts';
import { hasClassicTiles, isWeighted } from '../core/model/level.ts';
import { type Puzzle } from '../core/model/puzzle.ts';
import { wallGridOf } from '../core/model/wall-grid.ts';
import { routeAlong } from '../core/route/route.ts';
import { inspectionAt, priorityOf } from '../state/session/inspection.ts';
import { type Planning } from '../state/session/planning.ts';
import { solveTimeline, stepAt } from '../state/session/playback.ts';
import { type Options, type Session } from '../state/session/session.ts';
import { type SolveRun, stepLogOf } from '../state/session/solve-run.ts';
import { shownOf } from '../state/shown.ts';
import { resultScene } from './result-scene.ts';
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
  const bare = { ...bareScene(shown.puzzle), pointed };
  switch (shown.kind) {
    case 'maze':
      return bare;
    case 'search':
      return { ...searchScene(shown.puzzle, shown.run, session.options, position), pointed };
    case 'scored': {
      const { scored } = session.planning;
      const ownWalls =
        session.mode.name === 'play' ? wallGridOf(session.mode.run.board).walls : null;
      return {
        ...bare,
        ...planningParts(session.planning),
        ownWalls,
        route: scored?.route ?? null,
      };
    }
    case 'maximized': {
      const { run, incumbent, activities, trial } = shown;
      const { route } = incumbent;
      if (trial)
        return { ...bareScene(run.board), pointed, route: routeAlong(trial), otherRoute: route };
      const boxes = activities.flatMap(({ box }) => box ?? []);
      const covered = activities.flatMap((activity) => activity.covered ?? []);
      return {
        ...resultScene(shown),
        ...planningParts(session.planning),
        pointed,
        boxes,
        covered,
      };
    }
  }
}

function planningParts({ gains, trial }: Planning): Partial<Scene> {
  return {
    gains: gains?.byCell ?? null,
    otherRoute: trial?.route ?? null,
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
  if (!hasClassicTiles(puzzle.level)) return walkScene(puzzle, run, overlays, position);
  const { recording, solved } = run;
  const answer = solved?.answer;
  const isOver = position === Infinity;
  const isRepeated = (answer?.effort?.searches ?? 1) > 1;
  const mostPlanes = Math.min(MOST_PLANES, Math.floor(MOST_PLANE_CELLS / puzzle.walls.length));
  const mistake = isOver ? answer?.effort?.mistake : null;
  const scene: Scene = {
    ...bareScene(puzzle),
    route: isOver ? (answer?.route ?? null) : null,
    planes:
      overlays.showsPlanes && !isRepeated && !isWeighted(puzzle.level)
        ? Math.min((answer?.breaks ?? 0) + 1, mostPlanes)
        : 1,
    whatIf: overlays.showsWhatIf ? (solved?.whatIf ?? null) : null,
    mistake: mistake?.cell ?? null,
    otherRoute: mistake
      ? routeAlong(mistake.path)
      : isOver
        ? (answer?.effort?.better ?? null)
        : null,
    showDistances: !overlays.hidesDistances,
  };
  if (run.asked.withSteps) return inspectedScene(scene, run, position);
  // At the end, the wave would only hide What if. And of many searches, the last has no more to tell than the others.
  if (!recording || (isOver && (isRepeated || overlays.showsWhatIf))) return scene;

  const timeline = solveTimeline(run);
  const [from, reached] = recording.span(stepAt(position, timeline));
  const search = recording.searchOf(from);
  const farthest =
    answer?.effort || isWeighted(puzzle.level) ? recording.farthest : timeline.expected;
  const wave = {
    recording,
    first: search?.first ?? 0,
    reached,
    frontier: isOver ? reached : from,
    farthest,
  };
  const [x, y] = pointOf(puzzle.level, search?.subject ?? 0);
  const isAboutCell = search && answer?.effort;
  return { ...scene, wave, boxes: isAboutCell ? [{ x, y, width: 1, height: 1 }] : [] };
}

/** The wave holds the states that have been expanded, and the queue is drawn over it. */
function inspectedScene(scene: Scene, run: SolveRun, position: number): Scene {
  const log = stepLogOf(run);
  if (!log) return scene;
  const inspection = inspectionAt(log, stepAt(position, solveTimeline(run)));
  const { kind, state } = inspection.step;
  const recording = run.recordedFor === run.solved?.job ? run.recording : null;
  const search = recording?.searchOf(state);
  const reached = Math.min(recording?.trace.length ?? 0, kind === 'begin' ? state : state + 1);
  const first = search?.first ?? 0;
  return {
    ...scene,
    planes: 1,
    whatIf: null,
    wave: recording && {
      recording,
      first,
      reached,
      frontier: reached,
      farthest: recording.farthest,
    },
    inspected: { ...inspection, priorityOf: (entry) => priorityOf(log, entry) },
  };
}

/** A level's walk at a position of its timeline: one search, and the route that led up to it. */
function walkScene(puzzle: Puzzle, run: SolveRun, overlays: Overlays, position: number): Scene {
  const { recording, solved } = run;
  const isOver = position === Infinity;
  const cut = solved?.answer.cut ?? null;
  const route = solved?.answer.route ?? cut?.walked ?? null;
  const scene: Scene = {
    ...bareScene(puzzle),
    route: isOver ? route : null,
    cut: isOver ? cut : null,
    showDistances: !overlays.hidesDistances,
  };
  if (!recording) return scene;

  const [from, reached] = recording.span(stepAt(position, solveTimeline(run)));
  const { searches, distances, trace } = recording;
  const search = searches.findLastIndex(({ first }) => first <= from);
  // At the end, only a search that failed or was the only one has something to tell.
  const isLast = run.isWhole && search === searches.length - 1;
  if (search < 0 || (isOver && !(isLast && (search === 0 || !solved?.answer.route)))) return scene;
  const end = searches.at(search + 1)?.first ?? trace.length;
  const wave = {
    recording,
    first: searches[search].first,
    reached,
    frontier: isOver ? reached : from,
    farthest: distances[end - 1],
  };
  return isOver || search === 0
    ? { ...scene, wave }
    : { ...scene, wave, route, stretchesWalked: search };
}
