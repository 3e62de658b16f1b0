// Cuts one axis of a picture into the bands that become rows or columns.
import { type Edge, type Edges } from './edges.ts';
import { type Period, totalWeight } from './periods.ts';

/** How far an edge may be from its line, as a share of a cell. Never less than a pixel. */
const SLACK_SHARE = 0.1;
/** The rest of the edges may be the ends of strokes, and the outlines of marks. */
const LEAST_SHARE_ON_LINES = 0.85;
/** Smoothing or ruled lines may fatten or starve blocks by up to this share of their size. */
const MOST_BIAS = 0.3;
/** Walls and corridors whose widths are within this share of their sum are blocks of one size. */
const EQUAL_SHARE = 0.06;
/** A narrower strip at the picture's side is left by rounding. In pixels. */
const LEAST_STRIP = 1.5;

export interface Axis {
  /** Where each band begins, and then where the last ends. The outer two may be off the picture. */
  readonly lines: Float64Array;
  /** From one cell to the next, in pixels. */
  readonly pitch: number;
  /** Only with thin walls: their thickness, and whether the even (0) or odd (1) bands hold them. */
  readonly thin?: { readonly thickness: number; readonly parity: number };
  /** How far from a line the pixels may belong to either band. */
  readonly slack: number;
}

export interface FittedAxis extends Axis {
  /** How many more lines have an edge on them than it takes to fix the grid. */
  readonly spareLines: number;
}

export function evenAxis(length: number, pitch: number, from = 0, slack = 0): Axis {
  const first = from - Math.ceil((from - Math.min(LEAST_STRIP, pitch / 2)) / pitch) * pitch;
  const bands = Math.max(1, Math.ceil((length - Math.min(LEAST_STRIP, pitch / 2) - first) / pitch));
  const lines = new Float64Array(bands + 1).map((_, band) => first + band * pitch);
  return { lines, pitch, slack };
}

function thinAxis(length: number, period: Period, slack: number): Axis {
  const { length: pitch, entering, thickness } = period;
  const all: number[] = [];
  for (let at = entering - 2 * pitch; at < length + 2 * pitch; at += pitch)
    all.push(at, at + thickness);
  // An outer wall may be all but cut off by the picture's side, but a sliver of a cell is nothing.
  const isShown = (from: number, band: number): boolean =>
    Math.min(length, all[band + 1]) - Math.max(0, from) > (band % 2 === 0 ? -0.5 : LEAST_STRIP);
  const [first, last] = [all.findIndex(isShown), all.findLastIndex(isShown) + 1];
  const lines = Float64Array.from(all.slice(first, last + 1));
  return { lines, pitch, slack, thin: { thickness, parity: first % 2 } };
}

/** The ways to cut an axis that a period allows: with thin walls, into blocks, both or neither. */
export function axesOf(edges: Edges, period: Period, isExact: boolean): FittedAxis[] {
  const { length, entering, thickness } = period;
  const slack = isExact ? 0.5 : Math.max(1, SLACK_SHARE * length);
  const onLines = (sort: readonly Edge[], place: number): Edge[] =>
    sort.filter(
      ({ at }) => Math.abs(at - place - Math.round((at - place) / length) * length) <= slack,
    );
  const [entered, left] = [
    onLines(edges.entering, entering),
    onLines(edges.leaving, entering + thickness),
  ];
  const total = totalWeight([...edges.entering, ...edges.leaving]);
  if (totalWeight([...entered, ...left]) < LEAST_SHARE_ON_LINES * total) return [];

  const linesOf = (sort: Edge[], place: number): number[] =>
    sort.map(({ at }) => Math.round((at - place) / length));
  const bias = thickness > length / 2 ? thickness - length : thickness;
  const [starts, ends] = [linesOf(entered, entering), linesOf(left, entering + bias)];
  // It takes two lines to fix blocks, and a third for the thickness of walls.
  const spareLines = new Set(starts).size + new Set(ends).size - 3;
  const blocks = (pitch: number, extra: number): Axis =>
    evenAxis(
      edges.length,
      pitch,
      entering + extra / 2,
      Math.max(Math.min(1, slack), (slack * pitch) / length) + Math.abs(extra) / 2,
    );

  const excess = thickness - length / 2;
  if (Math.abs(excess) <= (isExact ? slack / 2 : Math.max(0.4, EQUAL_SHARE * length)))
    return [{ ...blocks(length / 2, excess), spareLines }];
  const axes: FittedAxis[] = [];
  if (thickness > 0.5 && length - thickness > 2 * slack)
    axes.push({ ...thinAxis(edges.length, period, slack), spareLines });
  if (Math.abs(bias) <= MOST_BIAS * length)
    axes.push({ ...blocks(length, bias), spareLines: new Set([...starts, ...ends]).size - 2 });
  return axes;
}

export function isWallBand({ thin }: Axis, band: number): boolean {
  return thin !== undefined && band % 2 === thin.parity;
}

/** The part of an axis from one band up to, but without, another. */
export function sliceAxis(axis: Axis, from: number, to: number): Axis {
  const { lines, thin } = axis;
  const part = { ...axis, lines: lines.subarray(from, to + 1) };
  return thin ? { ...part, thin: { ...thin, parity: (thin.parity + from) % 2 } } : part;
}
