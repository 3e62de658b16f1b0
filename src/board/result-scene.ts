import { changesOf } from '../core/maximize/improve.ts';
import { cellsUnder } from '../core/model/towers.ts';
import { wallGridOf } from '../core/model/wall-grid.ts';
import { type MaximizeRun } from '../state/session/maximize-run.ts';
import { type Shown } from '../state/shown.ts';
import { bareScene, type Scene } from './scene.ts';

type Changes = Pick<Scene, 'ownWalls' | 'removed'>;

/** By the maze's walls, since the page asks at every frame. */
const knownChanges = new WeakMap<Uint8Array, { readonly mine: Uint8Array } & Changes>();

/** A maze from Maximize, or the stage of its build that the timeline is at. */
export function resultScene({
  run,
  puzzle,
  incumbent,
  stage,
}: Shown & { kind: 'maximized' }): Scene {
  const scene = {
    ...bareScene(stage?.puzzle ?? puzzle),
    route: stage ? stage.route : incumbent.route,
  };
  if (!run.build) return { ...scene, ...changesIn(run, puzzle.walls) };
  // A build begins on the bare board, so the user's own towers have numbers like the rest.
  const buildOrder = run.build.steps?.slice(0, stage?.built).map(({ tower }) => tower) ?? null;
  return { ...scene, ownWalls: wallGridOf(run.board).walls, buildOrder };
}

/** A tower that has moved by one cell counts as removed and added whole, though the two overlap. */
function changesIn({ board, mine }: MaximizeRun, walls: Uint8Array): Changes {
  if (!mine) return { ownWalls: wallGridOf(board).walls, removed: null };
  let changes = knownChanges.get(walls);
  if (changes?.mine !== mine.walls) {
    const { level, rules } = board;
    const gone = changesOf({ board, resume: mine }, walls).removed;
    const removed = new Uint8Array(walls.length);
    for (const tower of gone)
      for (const cell of cellsUnder(level, tower, rules.footprint) ?? []) removed[cell] = 1;
    const left = mine.walls.map((wall, cell) => wall & ~removed[cell]);
    const ownWalls = wallGridOf({ level, walls: left }).walls;
    changes = { mine: mine.walls, ownWalls, removed: gone.length > 0 ? removed : null };
    knownChanges.set(walls, changes);
  }
  return { ownWalls: changes.ownWalls, removed: changes.removed };
}
