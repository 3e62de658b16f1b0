// Reads the cells that two axes cut a picture into, and counts those that do not fit.
import { type Grid, OPEN, WALL } from '../reading.ts';
import { type Axis, evenAxis, isWallBand } from './axis.ts';
import { TINTED, type Tones } from './tones.ts';

/** A cell is unclear if more than this share of it disagrees with the rest. */
const MOST_DISSENT = 0.25;
/** A wall is there if this share of its thickness is. A speck is less. */
const LEAST_THICKNESS = 0.4;

export interface Cut {
  readonly across: Axis;
  readonly down: Axis;
  /** OPEN or WALL for each cell. */
  readonly grid: Grid;
  /** How many cells are neither plainly wall nor plainly open. */
  readonly unclear: number;
}

/** Pixels from the first up to, but without, the second. */
type Span = readonly [from: number, to: number];
/** Added to a verdict that is only the likelier one. */
const UNCLEAR = 2;

/** The pixels to look at in each band: a cell's middle, or a thin wall with room to either side. */
function spansOf(axis: Axis, length: number): Span[] {
  const { lines, slack } = axis;
  return Array.from({ length: lines.length - 1 }, (_, band) => {
    const inset = isWallBand(axis, band) ? -slack : slack;
    const from = Math.max(0, Math.round(lines[band] + inset));
    const to = Math.min(length, Math.round(lines[band + 1] - inset));
    const middle = Math.max(
      0,
      Math.min(length - 1, Math.floor((lines[band] + lines[band + 1]) / 2)),
    );
    return from < to ? [from, to] : [middle, middle + 1];
  });
}

function verdictOf(walls: number, open: number, isDoubtful: boolean): number {
  const verdict = walls > open ? WALL : OPEN;
  const isSplit = Math.min(walls, open) > MOST_DISSENT * (walls + open);
  return isSplit || isDoubtful ? verdict + UNCLEAR : verdict;
}

/** Coloured pixels have no vote, as a mark may lie over anything. */
function readArea(tones: Tones, [left, right]: Span, [top, bottom]: Span): number {
  const { width, kinds, doubts } = tones;
  let walls = 0;
  let open = 0;
  let doubtful = 0;
  for (let y = top; y < bottom; y++) {
    for (let at = y * width + left; at < y * width + right; at++) {
      if (kinds[at] === WALL) walls++;
      else if (kinds[at] === OPEN) open++;
      doubtful += doubts[at];
    }
  }
  const area = (right - left) * (bottom - top);
  // What is left of a mark's cell is its dark rim and its pale one.
  if (2 * (walls + open) < area)
    return walls > MOST_DISSENT * area && walls > 3 * open ? WALL : OPEN;
  // With sharp edges, as many odd pixels as it takes to cross the cell are a wall or a door.
  const isCrossed = tones.isCrisp && Math.min(walls, open) >= Math.max(right - left, bottom - top);
  return verdictOf(walls, open, isCrossed || 2 * doubtful > area);
}

/** Walks along the place of a thin wall, and looks across it at each step. */
function readStroke(
  tones: Tones,
  along: Span,
  over: Span,
  isUpright: boolean,
  thickness: number,
): number {
  const [alongStep, overStep] = isUpright ? [tones.width, 1] : [1, tones.width];
  let walls = 0;
  let open = 0;
  for (let step = along[0]; step < along[1]; step++) {
    let dark = 0;
    let tinted = 0;
    let hues = 0;
    for (let offset = over[0]; offset < over[1]; offset++) {
      const kind = tones.kinds[step * alongStep + offset * overStep];
      if (kind === WALL) dark++;
      else if (kind >= TINTED) {
        tinted++;
        hues |= 1 << kind;
      }
    }
    // A coloured wall that a mark has bled into shows as a second hue, with no paper in sight.
    const isBlend = (hues & (hues - 1)) !== 0 && dark + tinted === over[1] - over[0];
    if (dark >= LEAST_THICKNESS * thickness || isBlend) walls++;
    else if (tinted === 0) open++;
  }
  // Beside a mark few steps may have a vote, and a speck among them is no wall.
  if (walls <= MOST_DISSENT * (along[1] - along[0])) return OPEN;
  // With sharp edges, a wall that is not whole has a door in it.
  return verdictOf(walls, open, tones.isCrisp && open > 0 && walls > open && thickness < 2);
}

/** Strokes often stop half way through a corner, so a post stands wherever a wall meets it. */
function raisePosts({ across, down, grid: { width, height, cells } }: Cut): void {
  for (let y = down.thin?.parity ?? height; y < height; y += 2) {
    for (let x = across.thin?.parity ?? width, at = y * width + x; x < width; x += 2, at += 2) {
      const isMet = (x > 0 && cells[at - 1]) || (x + 1 < width && cells[at + 1]);
      if (isMet || cells[at - width] || cells[at + width]) cells[at] = WALL;
    }
  }
}

export function cutAlong(tones: Tones, across: Axis, down: Axis): Cut {
  const [columns, rows] = [spansOf(across, tones.width), spansOf(down, tones.height)];
  const [width, height] = [columns.length, rows.length];
  const cells = new Uint8Array(width * height);
  const [wide, high] = [across.thin?.thickness ?? 0, down.thin?.thickness ?? 0];
  const readPost = (x: number, y: number): number => {
    const middle = ([from, to]: Span): Span => [(from + to) >> 1, ((from + to) >> 1) + 1];
    return readStroke(tones, middle(rows[y]), columns[x], true, wide) % UNCLEAR;
  };
  const read = (x: number, y: number): number => {
    const [isUpright, isLevel] = [isWallBand(across, x), isWallBand(down, y)];
    if (isUpright && isLevel) return readPost(x, y);
    if (isUpright) return readStroke(tones, rows[y], columns[x], true, wide);
    if (isLevel) return readStroke(tones, columns[x], rows[y], false, high);
    const verdict = readArea(tones, columns[x], rows[y]);
    // Between thin walls, a filled cell is a sign that these are blocks after all.
    return across.thin && verdict === WALL ? WALL + UNCLEAR : verdict;
  };
  let unclear = 0;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const verdict = read(x, y);
      cells[y * width + x] = verdict % UNCLEAR;
      if (verdict >= UNCLEAR) unclear++;
    }
  }
  const cut = { across, down, grid: { width, height, cells }, unclear };
  raisePosts(cut);
  return cut;
}

/** For a picture that is made of such blocks exactly, so that one pixel speaks for each. */
export function cutIntoBlocks(tones: Tones, block: number): Cut {
  const [width, height] = [tones.width / block, tones.height / block];
  const cells = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++)
      cells[y * width + x] = tones.kinds[(y * tones.width + x) * block] === WALL ? WALL : OPEN;
  }
  const [across, down] = [evenAxis(tones.width, block), evenAxis(tones.height, block)];
  return { across, down, grid: { width, height, cells }, unclear: 0 };
}
