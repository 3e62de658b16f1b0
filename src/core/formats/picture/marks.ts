// Finds the coloured marks in a picture, the cells that they point at, and which are its ends.
import { pointOf } from '../../model/geometry.ts';
import { type Ends } from '../../model/maze.ts';
import { formatPosition } from '../../words.ts';
import { END_MARKS, END_NAMES } from '../ends.ts';
import { type Grid, OPEN, WALL } from '../reading.ts';
import { type Axis } from './axis.ts';
import { type Hue, HUES } from './colours.ts';
import { type Layout } from './layout.ts';
import { brightnessOf, type Picture } from './picture.ts';
import { DARK_BELOW, TINTED, type Tones } from './tones.ts';

/** A colour that covers less than this share of a cell is a fringe or a speck. */
const LEAST_CELL_SHARE = 0.04;
/** A mark's pixels are on average at most this many cells from its middle, as in a disc 3 cells wide. */
const MOST_SPREAD = 1.1;
/** A mark of more cells than this reaches over the walls beside it. */
const LARGE_CELLS = 1.5;

interface Mark {
  readonly hue: Hue;
  readonly cell: number;
  /** It lies in the margin or on a wall, and `cell` is the nearest open one. */
  readonly isMoved: boolean;
}

/** All the pixels of one hue. */
interface Stain {
  readonly hue: Hue;
  pixels: number;
  sumX: number;
  sumY: number;
  sumSquares: number;
  sumBrightness: number;
}

function stainsOf({ pixels }: Picture, { width, kinds }: Tones): Stain[] {
  const blank = { pixels: 0, sumX: 0, sumY: 0, sumSquares: 0, sumBrightness: 0 };
  const stains = HUES.map((hue) => ({ hue, ...blank }));
  for (let at = 0; at < kinds.length; at++) {
    if (kinds[at] < TINTED) continue;
    const stain = stains[kinds[at] - TINTED];
    const x = (at % width) + 0.5;
    const y = Math.floor(at / width) + 0.5;
    stain.pixels++;
    stain.sumX += x;
    stain.sumY += y;
    stain.sumSquares += x * x + y * y;
    stain.sumBrightness += brightnessOf(pixels[at]);
  }
  return stains;
}

function middleOf({ lines }: Axis, band: number): number {
  return (lines[band] + lines[band + 1]) / 2;
}

function markAt(
  { across, down, grid: { width, cells } }: Layout,
  hue: Hue,
  x: number,
  y: number,
): Mark {
  let [cell, least] = [0, Infinity];
  for (let other = 0; other < cells.length; other++) {
    if (cells[other] !== OPEN) continue;
    const distance =
      (middleOf(across, other % width) - x) ** 2 +
      (middleOf(down, Math.floor(other / width)) - y) ** 2;
    if (distance < least) [cell, least] = [other, distance];
  }
  return { hue, cell, isMoved: Math.sqrt(least) > 0.75 * across.pitch };
}

/** Makes a wall of each cell that has the hue at its middle. */
function wallUp({ across, down, grid }: Layout, { width, kinds }: Tones, hue: Hue): void {
  const kind = TINTED + HUES.indexOf(hue);
  for (let cell = 0; cell < grid.cells.length; cell++) {
    const x = Math.floor(middleOf(across, cell % grid.width));
    const y = Math.floor(middleOf(down, Math.floor(cell / grid.width)));
    if (kinds[y * width + x] === kind) grid.cells[cell] = WALL;
  }
}

/** At most one mark a hue, largest first. A colour that is no mark gets a notice, and may add walls. */
export function findMarks(
  picture: Picture,
  tones: Tones,
  layout: Layout,
  notices: string[],
): Mark[] {
  const cellArea = layout.across.pitch * layout.down.pitch;
  const stains = stainsOf(picture, tones)
    .filter(({ pixels }) => pixels >= LEAST_CELL_SHARE * cellArea)
    .toSorted((a, b) => b.pixels - a.pixels);
  const marks: Mark[] = [];
  for (const { hue, pixels, sumX, sumY, sumSquares, sumBrightness } of stains) {
    const [x, y] = [sumX / pixels, sumY / pixels];
    if (sumSquares / pixels - x * x - y * y > MOST_SPREAD ** 2 * cellArea) {
      // Dark blocks are a second sort of wall. Anything else is likelier a route or a floor.
      const isDark = sumBrightness / pixels < DARK_BELOW && hue !== 'red' && hue !== 'green';
      const isWall = isDark && layout.isExact;
      if (isWall) wallUp(layout, tones, hue);
      notices.push(
        `What is ${hue} is too spread out to be a mark, so it was read as ${isWall ? 'walls' : 'open'}.`,
      );
      continue;
    }
    const mark = markAt(layout, hue, x, y);
    // A second hue in the same place is the first one's rim.
    if (marks.some(({ cell }) => cell === mark.cell)) continue;
    marks.push(mark);
    if (pixels > LARGE_CELLS * cellArea)
      notices.push(`The ${hue} mark is larger than a cell. What it hides was read as open.`);
  }
  return marks;
}

/** Green is the start and red the goal. Other colours fill what is left, in reading order. */
function rolesOf(marks: readonly Mark[]): Record<keyof Ends, Mark | undefined> {
  const [green, red] = ['green', 'red'].map((name) => marks.find(({ hue }) => hue === name));
  const others = marks
    .filter((mark) => mark !== green && mark !== red)
    .slice(0, Number(!green) + Number(!red))
    .toSorted((a, b) => a.cell - b.cell);
  return { start: green ?? others.shift(), goal: red ?? others.shift() };
}

/** The layout's grid with START and GOAL in it, where the picture shows them. */
export function gridWithEnds(
  layout: Layout,
  marks: readonly Mark[],
  given: Ends,
  notices: string[],
): Grid {
  const { grid, isExact } = layout;
  const cells = grid.cells.slice();
  const place = (cell: number): string => formatPosition(pointOf(grid, cell));
  const roles = rolesOf(marks);
  for (const name of END_NAMES) {
    const mark = roles[name];
    if (!mark || given[name]) continue;
    cells[mark.cell] = END_MARKS[name];
    const isPlain = isExact && !mark.isMoved && mark.hue === (name === 'start' ? 'green' : 'red');
    const where = mark.isMoved ? 'the open cell nearest to the' : 'the';
    if (!isPlain) notices.push(`The ${name} is ${where} ${mark.hue} mark: ${place(mark.cell)}.`);
  }
  for (const mark of marks) {
    if (mark !== roles.start && mark !== roles.goal)
      notices.push(`The ${mark.hue} mark at ${place(mark.cell)} was read as an open cell.`);
  }
  return { ...grid, cells };
}
