import { MAX_COST } from '../../core/model/level.ts';
import { TILES } from '../../core/model/tiles.ts';

/** Each checkpoint has a colour of its own, which the leg to it takes. */
const LEG_COLOURS = TILES.filter(({ kind }) => kind === 'checkpoint').map(
  ({ number }) => `leg-${number}` as const,
);
const COLOURS = [
  'backdrop',
  'open',
  'wall',
  'added',
  'grid',
  'text',
  'muted',
  'accent',
  'on-accent',
  'frontier',
  'frontier-broken',
  'danger',
  'rock',
  'rock-mark',
  'lane-rock',
  'unbuildable',
  'unbuildable-mark',
  'costly',
  'ice',
  'ice-mark',
  'start',
  'goal',
  'lane-2',
  'teleport',
  ...LEG_COLOURS,
] as const;
export const RAMP_STEPS = 96;

export type ColourName = (typeof COLOURS)[number];
export type Colours = Record<ColourName, string>;

/** For marks that are drawn in the page itself, where they follow the theme. */
export const CSS_COLOURS = Object.fromEntries(
  COLOURS.map((name) => [name, `var(--${name})`]),
) as Colours;

/** The board's colours, from the theme's CSS variables. */
export interface Palette {
  readonly css: Colours;
  /** As little-endian RGBA words, which is how ImageData holds them. */
  readonly pixel: Record<ColourName, number>;
  readonly ramp: Uint32Array;
  readonly brokenRamp: Uint32Array;
  /** From the start to the goal. */
  readonly routeRamp: Uint32Array;
}

function pixelOf(hex: string): number {
  const digits = hex.length === 4 ? hex.replace(/\w/g, '$&$&') : hex;
  const [red, green, blue] = [1, 3, 5].map((at) => parseInt(digits.slice(at, at + 2), 16));
  return (0xff000000 | (blue << 16) | (green << 8) | red) >>> 0;
}

export function hexOf(pixel: number): string {
  return `#${[0, 8, 16].map((shift) => ((pixel >>> shift) & 255).toString(16).padStart(2, '0')).join('')}`;
}

/** The colour `share` of the way from one to another. */
export function mix(from: number, to: number, share: number): number {
  const channel = (shift: number): number =>
    Math.round(((from >>> shift) & 255) * (1 - share) + ((to >>> shift) & 255) * share) << shift;
  return (0xff000000 | channel(16) | channel(8) | channel(0)) >>> 0;
}

/** The stops are evenly spaced in perceived lightness, so plain mixing between them will do. */
function rampOf(list: string): Uint32Array {
  const stops = list.split(',').map((hex) => pixelOf(hex.trim()));
  return new Uint32Array(RAMP_STEPS).map((_, step) => {
    const at = (step / RAMP_STEPS) * (stops.length - 1);
    return mix(stops[Math.floor(at)], stops[Math.floor(at) + 1], at % 1);
  });
}

function readPalette(variable: (name: string) => string): Palette {
  const each = <Value>(convert: (hex: string) => Value): Record<ColourName, Value> =>
    Object.fromEntries(COLOURS.map((name) => [name, convert(variable(name))])) as Record<
      ColourName,
      Value
    >;
  return {
    css: each(String),
    pixel: each(pixelOf),
    ramp: rampOf(variable('ramp')),
    brokenRamp: rampOf(variable('ramp-broken')),
    routeRamp: rampOf(variable('ramp-route')),
  };
}

export function pagePalette(themed: Element = document.documentElement): Palette {
  const style = getComputedStyle(themed);
  return readPalette((name) => style.getPropertyValue(`--${name}`).trim());
}

/** A cost of 2 must already be easy to tell from plain ground. */
const LEAST_SHADE = 0.25;

/** How far a cost's colour is from that of open ground, from 0 to 1. */
export function costShade(cost: number): number {
  return cost <= 1 ? 0 : LEAST_SHADE + ((1 - LEAST_SHADE) * (cost - 2)) / (MAX_COST - 2);
}
