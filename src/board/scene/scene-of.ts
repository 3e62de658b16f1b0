import { sameBytes } from '../../core/arrays.ts';
import type { Incumbent } from '../../core/maximize/incumbent.ts';
import { changesOf } from '../../core/maximize/question.ts';
import { paint } from '../../core/model/edits.ts';
import { contains, pointOf } from '../../core/model/geometry.ts';
import { kindOf } from '../../core/model/kind.ts';
import type { Level } from '../../core/model/level.ts';
import { mazeOf } from '../../core/model/maze.ts';
import { obstaclesOf, type Puzzle } from '../../core/model/puzzle.ts';
import { cellsUnder } from '../../core/model/towers.ts';
import { routeAlong } from '../../core/route/route.ts';
import { memoized } from '../../state/memoized.ts';
import { inspectionAt, priorityOf } from '../../state/session/inspection.ts';
import { solveTimeline, stepAt } from '../../state/session/playback.ts';
import type { Session } from '../../state/session/session.ts';
import {
  drawnPosition,
  plannedPuzzle,
  routeScored,
  routeShown,
  type Shown,
  shownOf,
} from '../../state/session/shown.ts';
import { type SolveRun, stepLogOf } from '../../state/session/solve-run.ts';
import type { View } from '../../state/session/view.ts';
import { bareScene, type Scene } from './scene.ts';

/** More planes would be too small to read, and each takes four bytes a cell. */
const MOST_PLANES = 6;
const MOST_PLANE_CELLS = 8_400_000;

/** What is on show, as things to draw. `position` is that on the timeline. */
export function sceneOf(session: Session, position = drawnPosition(session)): Scene {
  const { view, solve, gains } = session;
  const shown = shownOf(session, position);
  const { puzzle, result } = shown;
  const pointed =
    session.pointed && contains(puzzle.level, session.pointed.point) ? session.pointed : null;
  const parts = { pointed, ...wallParts(session, shown) };
  if (view.mode === 'solve')
    return {
      ...(solve ? searchScene(puzzle, solve, view, position) : bareScene(puzzle)),
      ...parts,
    };
  const route = routeShown(shown);
  if (result?.trial)
    return {
      ...bareScene(result.board),
      pointed,
      route: routeAlong(result.trial),
      otherRoute: route,
    };
  const proof = session.proof?.route === route ? session.proof : null;
  // The boxes of a search that goes on to save walls would be taken for marks of the proof.
  const activities = result && !proof ? result.activities : [];
  const isTrying = view.showsGains || (view.mode === 'play' && !result);
  const walled =
    isTrying && pointed && route && plannedPuzzle(session) === puzzle
      ? withWallAt(puzzle, ...pointed.point)
      : puzzle;
  return {
    ...bareScene(puzzle),
    ...parts,
    route,
    boxes: activities.flatMap(({ box }) => box ?? []),
    covered: activities.flatMap(({ covered }) => covered ?? []),
    gains: gains?.found ?? null,
    proof,
    otherRoute: walled === puzzle ? null : routeScored(walled),
    isPlanning: walled !== puzzle,
  };
}

const withWallAt = memoized((puzzle: Puzzle, x: number, y: number): Puzzle =>
  paint(puzzle, [[x, y]], 1),
);

/** Which walls are whose. */
function wallParts({ view, build }: Session, { puzzle, result }: Shown): Partial<Scene> {
  if (!result) return view.mode === 'play' ? { ownWalls: rocksOf(puzzle.level) } : {};
  if (view.timeline !== 'build')
    return changesIn(result.incumbent.walls, result.answer.first, result.answer.board);
  // A build begins on the bare board, so the user's own towers have numbers like the rest.
  const buildOrder =
    build?.found?.steps.slice(0, result.built ?? undefined).map(({ tower }) => tower) ?? null;
  return { ownWalls: mazeOf(result.board).walls, buildOrder };
}

const rocksOf = memoized((level: Level): Uint8Array =>
  obstaclesOf({ level, walls: new Uint8Array(level.width * level.height) }),
);

/** A tower that has moved by one cell counts as removed and added whole, though the two overlap. */
const changesIn = memoized((walls: Uint8Array, first: Incumbent, board: Puzzle): Partial<Scene> => {
  if (sameBytes(walls, first.walls)) return {};
  if (first.added === 0) return { ownWalls: mazeOf(board).walls };
  const { level, rules } = board;
  const gone = changesOf({ board, first }, walls).removed;
  const removed = new Uint8Array(walls.length);
  for (const tower of gone)
    for (const cell of cellsUnder(level, tower, rules.footprint) ?? []) removed[cell] = 1;
  const left = first.walls.map((wall, cell) => wall & ~removed[cell]);
  return {
    ownWalls: mazeOf({ level, walls: left }).walls,
    removed: gone.length > 0 ? removed : null,
  };
});

type Overlays = Pick<View, 'hidesDistances' | 'showsPlanes' | 'showsWhatIf'>;

/** A search at a position of its timeline. The route comes at the end. */
export function searchScene(
  puzzle: Puzzle,
  run: SolveRun,
  overlays: Overlays,
  position: number,
): Scene {
  if (!kindOf(puzzle).hasClassicTiles) return walkScene(puzzle, run, overlays, position);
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
      overlays.showsPlanes && !isRepeated && !kindOf(puzzle).isWeighted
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
    answer?.effort || kindOf(puzzle).isWeighted ? recording.farthest : timeline.expected;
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
