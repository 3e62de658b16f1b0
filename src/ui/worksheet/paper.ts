// How a board fits on paper.
import { DIGITS_FROM } from '../../board/draw/cost-marks.ts';
import { rulerInsets } from '../../board/draw/rulers.ts';
import { type Viewport, viewportOf } from '../../board/draw/viewport.ts';
import type { Size } from '../../core/model/geometry.ts';
import { kindOf } from '../../core/model/kind.ts';
import type { Level } from '../../core/model/level.ts';
import { FITTED } from '../../state/display.ts';

/** In CSS pixels. This fits both A4 and Letter, with room for the words. */
const MOST = { width: 680, height: 760 };
/** About 300 dots an inch. */
const DENSITY = 3;
/** A cell is then 3 mm wide, and its digit half as tall. */
const MOST_MARKED_SIDE = 60;
/** A cell is then three dots wide. */
const MOST_PLAIN_SIDE = 600;

/** Why a level could not be read from paper, or null if it could. */
export function refusalToPrint(level: Level): string | null {
  const marks = level.costs ? 'costs' : kindOf({ level }).hasClassicTiles ? null : 'tiles';
  const most = marks ? MOST_MARKED_SIDE : MOST_PLAIN_SIDE;
  if (Math.max(level.width, level.height) <= most) return null;
  return `The ${marks ?? 'walls'} of a ${level.width}×${level.height} board are too small to read on paper. For a worksheet, “Width” and “Height” may be at most ${most}.`;
}

/** Paper is finer than a screen. So a board is laid out large enough to get all its marks, and the page shrinks it. */
export function paperViewport(maze: Size): Viewport {
  const insets = rulerInsets(maze);
  const [across, down] = [insets.left + insets.right, insets.top + insets.bottom];
  const fit = Math.min((MOST.width - across) / maze.width, (MOST.height - down) / maze.height);
  const isMarked = Math.max(maze.width, maze.height) <= MOST_MARKED_SIDE;
  const cell = isMarked ? Math.max(fit, DIGITS_FROM) : fit;
  const width = Math.max(MOST.width, Math.round(maze.width * cell + across));
  const height = Math.ceil(maze.height * cell + down);
  return viewportOf({ width, height, density: DENSITY, insets }, maze, 1, FITTED);
}
