import { type Point, pointOf } from '../../core/model/geometry.ts';
import { cellsUnder, towersOf, wallsAdded } from '../../core/model/towers.ts';
import { type Palette } from './palette.ts';
import { type Scene } from '../scene/scene.ts';
import { CROSS, type Shape, textShape } from './shapes.ts';
import { type CellRange } from './viewport.ts';

/** In smaller cells, a tower is only its four walls. */
const TOWERS_FROM = 5;
/** A number needs a tower of this many pixels. */
const NUMBERS_FROM = 13;

// From the top left corner of a tower of side 2.
const GROUND = 'h2v2h-2z';
const BODY = 'm.3 .06h1.4q.24 0 .24 .24v1.4q0 .24-.24 .24h-1.4q-.24 0-.24-.24v-1.4q0-.24 .24-.24z';
const TURRET = 'm.5 1a.5 .5 0 1 0 1 0a.5 .5 0 1 0-1 0';
const DOT = 'm.86 .86h.28v.28h-.28z';

interface Towers {
  readonly ownWalls: Uint8Array | null;
  readonly own: readonly number[];
  readonly added: readonly number[];
}

const knownTowers = new WeakMap<Uint8Array, Towers>();

/** The user's walls and the added ones are divided into towers apart, since no tower has some of each. */
function towersIn({ puzzle: { level, walls }, ownWalls }: Scene): Towers {
  let towers = knownTowers.get(walls);
  if (towers?.ownWalls !== ownWalls) {
    const added = ownWalls && wallsAdded(ownWalls, walls);
    towers = {
      ownWalls,
      own: towersOf(level, added ? wallsAdded(added, walls) : walls, 2),
      added: added ? towersOf(level, added, 2) : [],
    };
    knownTowers.set(walls, towers);
  }
  return towers;
}

/** The tower of 2×2 that covers a cell, if one does. */
export function towerOver(scene: Scene, cell: number): number | undefined {
  if (scene.puzzle.rules.footprint === 1 || !scene.puzzle.walls[cell]) return undefined;
  const { own, added } = towersIn(scene);
  return [...own, ...added].find((tower) => cellsUnder(scene.maze, tower, 2)?.includes(cell));
}

function isInView([x, y]: Point, { left, top, right, bottom }: CellRange): boolean {
  return x >= left - 1 && x < right && y >= top - 1 && y < bottom;
}

/** Towers of 2×2, each as one block with a turret. An added one has the dot of an added wall. */
export function towerShapes(
  scene: Scene,
  range: CellRange,
  scale: number,
  { css }: Palette,
): Shape[] {
  if (scene.puzzle.rules.footprint === 1 || scale < TOWERS_FROM) return [];
  const { own, added } = towersIn(scene);
  const stamped = (towers: readonly number[], stamp: string): string =>
    towers
      .map((tower) => pointOf(scene.maze, tower))
      .filter((point) => isInView(point, range))
      .map((point) => `M${point.join(' ')}${stamp}`)
      .join('');
  const all = [...own, ...added];
  return [
    { path: stamped(all, GROUND), fill: css.open },
    { path: stamped(own, BODY), fill: css.wall },
    { path: stamped(added, BODY), fill: css.added },
    { path: stamped(all, TURRET), stroke: css.open, width: 0.09, opacity: 0.6 },
    { path: stamped(added, DOT), fill: css.open },
  ];
}

/** Each tower's turn in the build order. One that is not built yet gets no number. */
export function orderShapes(
  scene: Scene,
  range: CellRange,
  scale: number,
  { css }: Palette,
): Shape[] {
  const { buildOrder, puzzle } = scene;
  const side = puzzle.rules.footprint;
  if (!buildOrder || side * scale < NUMBERS_FROM) return [];
  const plate = side === 1 ? 'm.06 .5a.44 .44 0 1 0 .88 0a.44 .44 0 1 0-.88 0' : TURRET;
  const share = side * scale < 2 * NUMBERS_FROM && side > 1 ? 1.5 : 1;
  return buildOrder.flatMap((tower, turn) => {
    const [x, y] = pointOf(puzzle.level, tower);
    if (!puzzle.walls[tower] || !isInView([x, y], range)) return [];
    const text = String(turn + 1);
    const size = share * Math.min(0.56, 1.15 / text.length);
    return [
      {
        path: `M${x} ${y}${plate}`,
        fill: css.wall,
        ...(side > 1 && { stroke: css.wall, width: share - 0.8 }),
      },
      textShape(text, [x + side / 2, y + side / 2], size, css.open),
    ];
  });
}

/** The ghost of a tower: solid if it fits, and dashed with a cross if it does not. */
export function previewShapes({ preview, maze }: Scene, scale: number, { css }: Palette): Shape[] {
  if (!preview) return [];
  const [x, y] = pointOf(maze, preview.tower);
  const path = `M${x} ${y}${BODY}`;
  const width = Math.max(0.05, 2 / scale);
  const halo: Shape = { path, stroke: css.open, width: 2 * width };
  if (preview.outcome === 'removes') return [halo, { path, stroke: css.text, width }];
  if (preview.outcome === 'fits') {
    return [
      { path, fill: css.accent, opacity: 0.35 },
      halo,
      { path: `${path}M${x} ${y}${TURRET}`, stroke: css.accent, width },
    ];
  }
  const at = [x + 1, y + 1, 2] as const;
  return [
    { path, fill: css.danger, opacity: 0.2 },
    halo,
    { path, stroke: css.danger, width, dash: [0.2, 0.1 + width] },
    { path: CROSS, at, stroke: css.open, width: 0.14 },
    { path: CROSS, at, stroke: css.danger, width: 0.07 },
  ];
}
