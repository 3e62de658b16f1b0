// Chooses the grid that explains a picture with the fewest cells.
import { hasClosedRim } from '../ends.ts';
import { WALL } from '../reading.ts';
import { type Axis, axesOf, type FittedAxis } from './axis.ts';
import { type Cut, cutAlong } from './cells.ts';
import { edgesOf } from './edges.ts';
import { endsOnCells, withoutMargin } from './margin.ts';
import { periodsOf } from './periods.ts';
import { type Tones } from './tones.ts';

/** The search takes time by the side, and a longer picture is a strip a few hundred pixels high. */
const LONGEST_SIDE = 8192;
/** Each try reads every pixel. */
const MOST_TRIES = 6;
/** Cells whose sides differ by less than this factor are square. */
const SQUARE_WITHIN = 1.06;
/** No picture is stretched by more than this factor. */
const MOST_STRETCH = 2.1;
/** A grid that overrules another reading must be this many halvings less likely than luck: 1 in 256. */
const CONVINCING_BITS = 8;
/** A cell size that the user gives is a whole number, and the true one need not be. In pixels. */
const SIZE_WITHIN = 1;
/** A grid with no more than this share of unclear cells is the right one, in a spoilt picture. */
const BLOTTED_SHARE = 0.02;

type Axes = readonly [across: FittedAxis, down: FittedAxis];

function stretchOf([across, down]: Axes): number {
  return Math.max(across.pitch / down.pitch, down.pitch / across.pitch);
}

/** How unlikely it is, in bits, that the edges fall on these lines by luck. */
function evidenceFor(axes: Axes, block: number): number {
  // Two axes with one pitch agree on one thing more.
  const shared = stretchOf(axes) < SQUARE_WITHIN ? 0.5 : 0;
  const bits = ({ spareLines, pitch, thin }: FittedAxis): number => {
    // An edge can only fall on a block's side, and fits if it is within a pixel of a line.
    const places = pitch / (block > 1 ? block : thin ? 2 : Math.min(2, pitch / 1.5));
    return (spareLines + shared) * Math.log2(places);
  };
  return bits(axes[0]) + bits(axes[1]);
}

function isSized({ pitch, thin }: Axis, size: number): boolean {
  // With thin walls, a cell may be measured with its wall or without.
  return [pitch, pitch - (thin?.thickness ?? 0)].some((own) => Math.abs(own - size) <= SIZE_WITHIN);
}

/** Each pair of axes that could be a grid, those with the largest cells first. */
function candidates(tones: Tones, block: number, shortest: number): Axes[] {
  if (Math.max(tones.width, tones.height) > LONGEST_SIDE) return [];
  const [columns, rows] = edgesOf(tones).map((edges) =>
    periodsOf(edges, shortest).flatMap((period) => axesOf(edges, period, block > 1)),
  );
  const area = ([across, down]: Axes): number => across.pitch * down.pitch;
  return columns
    .flatMap((across) => rows.map((down): Axes => [across, down]))
    .filter((axes) => !axes[0].thin === !axes[1].thin && stretchOf(axes) <= MOST_STRETCH)
    .toSorted((a, b) => area(b) - area(a));
}

function countWalls(kinds: Uint8Array): number {
  let walls = 0;
  for (let at = 0; at < kinds.length; at++) if (kinds[at] === WALL) walls++;
  return walls;
}

/** Thin walls enclose their maze. Blocks are not halved by the picture's side, and hold most of its ink. */
function isComplete({ across, down, grid }: Cut, { width, height, kinds }: Tones): boolean {
  if (!across.thin) {
    const holdsInk = 2 * countWalls(grid.cells) * across.pitch * down.pitch >= countWalls(kinds);
    return holdsInk && endsOnCells(across, width, 0.5) && endsOnCells(down, height, 0.5);
  }
  const isFramed = across.thin.parity === 0 && down.thin?.parity === 0;
  return isFramed && (grid.width * grid.height) % 2 === 1 && hasClosedRim(grid);
}

/** A grid coarser than the picture's `block` that leaves no cell unclear, without its margin. */
export function fitGrid(tones: Tones, block: number): Cut | undefined {
  const isConvincing = (axes: Axes): boolean => {
    if (Math.max(axes[0].pitch, axes[1].pitch) < 1.5 * block) return false;
    // A crisp picture can always be read by its blocks, and a stretched one as squares.
    const hasRival = tones.isCrisp || stretchOf(axes) >= SQUARE_WITHIN;
    return evidenceFor(axes, block) >= (hasRival ? CONVINCING_BITS : 1);
  };
  for (const axes of candidates(tones, block, 1.5 * block)
    .filter(isConvincing)
    .slice(0, MOST_TRIES)) {
    const cut = withoutMargin(cutAlong(tones, ...axes), tones);
    if (!isComplete(cut, tones)) continue;
    if (cut.unclear === 0) return cut;
    // A finer grid would explain a blot too, by splitting every cell of the maze.
    if (cut.unclear <= BLOTTED_SHARE * cut.grid.cells.length) break;
  }
  return undefined;
}

/** The best grid whose cells are about `size` pixels, even if some are unclear. */
export function fitGridOfSize(tones: Tones, size: number): Cut | undefined {
  return candidates(tones, 1, size - SIZE_WITHIN)
    .filter((axes) => axes.some((axis) => isSized(axis, size)))
    .toSorted((a, b) => stretchOf(a) - stretchOf(b))
    .slice(0, MOST_TRIES)
    .map((axes) => withoutMargin(cutAlong(tones, ...axes), tones))
    .filter((cut) => isComplete(cut, tones))
    .toSorted((a, b) => a.unclear - b.unclear)[0];
}
