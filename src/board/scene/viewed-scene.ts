import { paint, WALL } from '../../core/model/edits.ts';
import { cellAt } from '../../core/model/geometry.ts';
import { towerAt } from '../../core/model/towers.ts';
import { editedHistory, type Session } from '../../state/session/session.ts';
import { isInspected } from '../../state/session/solve-run.ts';
import { type Display } from '../../state/display.ts';
import { sceneOf } from './scene-of.ts';
import { type Scene, type TowerPreview } from './scene.ts';
import { type Pen } from '../input/stroke.ts';
import { towerOver } from '../draw/tower-marks.ts';

/** A challenge takes only walls, whichever tile was chosen before it. */
export function penOf({ view }: Session, { tool, material }: Display): Pen {
  return { tool, material: view.mode === 'play' ? WALL : material };
}

/** In an embed and in the step inspector, the board is only to be looked at. */
export function isReadOnly(session: Session, { embedded }: Pick<Display, 'embedded'>): boolean {
  return embedded || isInspected(session);
}

/** The scene on the page's own board, which also shows what the tools would do. */
export function viewedScene(session: Session, display: Display): Scene {
  const scene = sceneOf(session);
  const isRevealed = session.view.mode === 'play' && session.view.showsAnswer;
  const isAiming =
    !isReadOnly(session, display) && !isRevealed && !editedHistory(session).gestureFrom;
  return {
    ...scene,
    pickedLeg: display.pickedLeg,
    preview: isAiming ? previewIn(scene, penOf(session, display)) : null,
  };
}

function previewIn(scene: Scene, { tool, material }: Pen): TowerPreview | null {
  const { puzzle, pointed, isPlanning, otherRoute } = scene;
  const { level, rules } = puzzle;
  if (!pointed || rules.footprint === 1 || tool === 'pan' || material.kind !== 'wall') return null;
  const cell = cellAt(level, pointed.point);
  const standing = tool === 'brush' || tool === 'eraser' ? towerOver(scene, cell) : undefined;
  if (standing !== undefined) return { tower: standing, outcome: 'removes' };
  if (tool === 'eraser') return null;
  const wouldSeal = rules.isChallenge && isPlanning && !otherRoute;
  const fits = !wouldSeal && paint(puzzle, [pointed.point], 1) !== puzzle;
  return { tower: towerAt(level, cell, rules.footprint), outcome: fits ? 'fits' : 'blocked' };
}
