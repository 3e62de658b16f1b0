import { type Point, pointOf, type Size } from '../../core/model/geometry.ts';
import type { Level } from '../../core/model/level.ts';
import {
  legsOf,
  type Route,
  type Stretch,
  stretchesOf,
  type WalkedLeg,
} from '../../core/route/route.ts';
import type { Scene } from '../scene/scene.ts';
import { mix, type Palette } from './palette.ts';
import type { Patch } from './pixels.ts';
import { nearTo } from './route-line.ts';
import type { Shape } from './shapes.ts';
import { legColour } from './tile-looks.ts';
import type { CellRange } from './viewport.ts';

// Where each stretch of a level's route runs inside its cells, so that those that share a corridor lie side by side.

/** In cells: the most between two tracks, and the room that all of them share. */
const WIDEST_PITCH = 0.26;
const ROOM = 0.9;

export interface Track extends Stretch {
  /** From the middle of a cell to the walker's right, in cells. */
  readonly offset: number;
}

export interface TrackLayout {
  readonly level: Level;
  readonly legs: readonly WalkedLeg[];
  readonly tracks: readonly Track[];
  /** From one track to the next, in cells. */
  readonly pitch: number;
}

const knownLayouts = new WeakMap<Route, TrackLayout>();

/**
 * Walkers keep to the right, so the two directions never meet. Each stretch takes the innermost
 * track that is free for its whole length, and one that shares no step stays in the middle.
 */
export function trackLayoutOf(level: Level, route: Route): TrackLayout {
  const known = knownLayouts.get(route);
  if (known?.level === level) return known;
  const stretches = stretchesOf(route);
  const stepOf = (from: number, to: number): number => from * level.width * level.height + to;
  const users = new Map<number, number[]>();
  const isShared = stretches.map(() => false);
  const ranks: number[] = [];
  stretches.forEach(({ cells }, stretch) => {
    const taken = new Set<number>();
    for (let at = 1; at < cells.length; at++) {
      const along = users.get(stepOf(cells[at - 1], cells[at])) ?? [];
      const against = users.get(stepOf(cells[at], cells[at - 1])) ?? [];
      for (const other of along) taken.add(ranks[other]);
      for (const other of [...along, ...against]) isShared[other] = isShared[stretch] = true;
      users.set(stepOf(cells[at - 1], cells[at]), [...along, stretch]);
    }
    let rank = 0;
    while (taken.has(rank)) rank++;
    ranks.push(rank);
  });
  const pitch = Math.min(WIDEST_PITCH, ROOM / (2 * (Math.max(0, ...ranks) + 1)));
  const tracks = stretches.map((stretch, at) => ({
    ...stretch,
    offset: isShared[at] ? (ranks[at] + 0.5) * pitch : 0,
  }));
  const layout = { level, legs: legsOf(level, route), tracks, pitch };
  knownLayouts.set(route, layout);
  return layout;
}

// A level's route: a line for each leg in its target's colour, with arrowheads, and an arc for each jump.

/** In cells of fewer pixels, the lines of a winding route blur into one, so its cells are coloured. */
const FILLED_BELOW = 6;
/** At full strength, a dark leg's cells would be taken for walls. */
const FILL_SHARE = 0.45;
const CORNER = 0.4;
const LINE_SHARE = 0.66;
const LEAST_LINE_PIXELS = 1.2;
const LEAST_LONE_LINE_PIXELS = 2.5;
const PICKED_WIDTH = 0.2;
const PIXELS_BETWEEN_ARROWS = 110;
const FADED = 0.18;

export function areLegsFilled({ width, height }: Size, route: Route, scale: number): boolean {
  return scale < FILLED_BELOW && route.moves > 10 * (width + height);
}

function spell([x, y]: Point): string {
  return `${Math.round(x * 1000) / 1000} ${Math.round(y * 1000) / 1000}`;
}

/** The direction of the step from `cells[index]` to the next. */
function headingAt(size: Size, cells: Int32Array, index: number): Point {
  const across = (cells[index + 1] % size.width) - (cells[index] % size.width);
  const down = (cells[index + 1] - cells[index] - across) / size.width;
  const length = across !== 0 && down !== 0 ? Math.SQRT2 : 1;
  return [across / length, down / length];
}

/** The point that lies `ahead` of another along a heading, and `right` of that. */
function moved([x, y]: Point, [dx, dy]: Point, ahead: number, right: number): Point {
  return [x + dx * ahead - dy * right, y + dy * ahead + dx * right];
}

function centreOf(size: Size, cell: number): Point {
  const [x, y] = pointOf(size, cell);
  return [x + 0.5, y + 0.5];
}

/** A track's line as far as it is in a range. Its corners bend round the same point as its neighbours'. */
function trackPath(size: Size, { cells, offset }: Track, range: CellRange): string {
  const isNear = nearTo(range, size.width);
  const last = cells.length - 1;
  let path = '';
  for (let index = 0; index <= last && last > 0; index++) {
    if (!isNear(cells[index])) continue;
    const centre = centreOf(size, cells[index]);
    const into = headingAt(size, cells, Math.max(0, index - 1));
    const out = headingAt(size, cells, Math.min(last - 1, index));
    if (index === 0 || !isNear(cells[index - 1]))
      path += `M${spell(moved(centre, into, index === 0 ? 0 : -0.5, offset))}`;
    if (into[0] !== out[0] || into[1] !== out[1]) {
      const reach = Math.max(CORNER, offset);
      const bend = moved(moved(centre, into, 0, offset), out, 0, offset);
      path += `L${spell(moved(centre, into, -reach, offset))}Q${spell(bend)} ${spell(moved(centre, out, reach, offset))}`;
    }
    if (index === last || !isNear(cells[index + 1]))
      path += `L${spell(moved(centre, out, index === last ? 0 : 0.5, offset))}`;
  }
  return path;
}

function arrowhead(point: Point, heading: Point, half: number): string {
  const corner = (ahead: number, right: number): string =>
    spell(moved(point, heading, ahead * half, right * half));
  return `M${corner(1.1, 0)}L${corner(-0.9, 1)}L${corner(-0.45, 0)}L${corner(-0.9, -1)}Z`;
}

/** Arrowheads on every so many steps. Each track begins at another `phase`, so that neighbours' do not touch. */
function arrowsPath(
  size: Size,
  { cells, offset }: Track,
  range: CellRange,
  every: number,
  phase: number,
  half: number,
): string {
  const isNear = nearTo(range, size.width);
  const steps = cells.length - 1;
  let path = '';
  const first = steps > every ? 1 + (phase % every) : Math.floor(steps / 2);
  for (let index = first; index < steps; index += every) {
    if (!isNear(cells[index])) continue;
    const heading = headingAt(size, cells, index);
    path += arrowhead(moved(centreOf(size, cells[index]), heading, 0.5, offset), heading, half);
  }
  return path;
}

/** An arc from an entrance to an exit, and an arrowhead at its middle. */
function jumpPaths(size: Size, entrance: number, exit: number, half: number): [string, string] {
  const [from, to] = [centreOf(size, entrance), centreOf(size, exit)];
  const length = Math.hypot(to[0] - from[0], to[1] - from[1]) || 1;
  const heading: Point = [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
  // It bows toward the middle of the board, so that it stays on it.
  const side = (size.height / 2 - from[1]) * heading[0] - (size.width / 2 - from[0]) * heading[1];
  const bow = Math.min(1.5, 0.2 * length) * (side < 0 ? -1 : 1);
  return [
    `M${spell(from)}Q${spell(moved(from, heading, length / 2, bow))} ${spell(to)}`,
    arrowhead(moved(from, heading, length / 2, bow / 2), heading, half),
  ];
}

/** Lane 2 is dashed. A picked leg is drawn boldly over the others, which fade. */
export function legShapes(
  scene: Scene,
  route: Route,
  range: CellRange,
  scale: number,
  { css }: Palette,
): Shape[] {
  const { level } = scene.puzzle;
  const { legs, tracks, pitch } = trackLayoutOf(level, route);
  const picked = scene.pickedLeg !== null && scene.pickedLeg < legs.length ? scene.pickedLeg : null;
  const isLone = tracks.every(({ offset }) => offset === 0);
  const usual = Math.max(
    LINE_SHARE * pitch,
    (isLone ? LEAST_LONE_LINE_PIXELS : LEAST_LINE_PIXELS) / scale,
  );
  const every = Math.max(3, Math.round(PIXELS_BETWEEN_ARROWS / scale));
  const [faded, halos, lines, arrows]: Shape[][] = [[], [], [], []];

  // Of the stretch that is being searched for, only the jump that leads to it is known.
  tracks.slice(0, scene.stretchesWalked + 1).forEach((track, at) => {
    const { lane, target } = legs[track.leg];
    const stroke = css[legColour(target, lane)];
    const isPicked = track.leg === picked;
    const width = isPicked ? Math.max(PICKED_WIDTH, LEAST_LONE_LINE_PIXELS / scale) : usual;
    const cells = at < scene.stretchesWalked ? track.cells : track.cells.subarray(0, 1);
    const shown = { ...track, cells, offset: isPicked ? 0 : track.offset };
    const path = trackPath(level, shown, range);
    if (picked !== null && !isPicked)
      return void faded.push({ path, stroke, width, opacity: FADED });

    const half = Math.max(1.15 * width, 3.5 / scale);
    const head = { fill: stroke, stroke: css.open, width: 0.8 / scale };
    halos.push({ path, stroke: css.open, width: width / LINE_SHARE });
    lines.push({
      path,
      stroke,
      width,
      ...(lane > 1 && { dash: [Math.max(0.3, 5 / scale), 1.9 * width] }),
    });
    arrows.push({ path: arrowsPath(level, shown, range, every, at, half), ...head });
    if (track.jumpedFrom === null) return;
    const [arc, arrow] = jumpPaths(level, track.jumpedFrom, track.cells[0], half);
    const dot = Math.max(0.07, 2 / scale);
    arrows.push(
      { path: arc, stroke: css.open, width: 1.8 * dot, opacity: 0.7 },
      { path: arc, stroke, width: dot, dash: [0.01, 2 * dot] },
      { path: arrow, ...head },
    );
  });
  return [...faded, ...halos, ...lines, ...arrows];
}

/** Colours the cells of each leg, or of the picked one, over the pixels of a patch. */
export function fillLegs(
  scene: Scene,
  route: Route,
  { range, stride, width }: Patch,
  { pixel }: Palette,
  pixels: Uint32Array,
): void {
  const { level } = scene.puzzle;
  const legs = legsOf(level, route);
  for (const { leg, cells } of stretchesOf(route).slice(0, scene.stretchesWalked)) {
    if (scene.pickedLeg !== null && leg !== scene.pickedLeg) continue;
    const full = pixel[legColour(legs[leg].target, legs[leg].lane)];
    const colour = leg === scene.pickedLeg ? full : mix(pixel.open, full, FILL_SHARE);
    for (let index = 0; index < cells.length; index += stride) {
      const y = (cells[index] / level.width) | 0;
      const x = cells[index] - y * level.width;
      if (x < range.left || x >= range.right || y < range.top || y >= range.bottom) continue;
      pixels[(((y - range.top) / stride) | 0) * width + (((x - range.left) / stride) | 0)] = colour;
    }
  }
}
