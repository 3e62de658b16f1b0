import { createStore, type StoreApi } from 'zustand/vanilla';
import { clamp } from '../core/arrays.ts';
import { type Material, WALL } from '../core/model/edits.ts';
import type { Size } from '../core/model/geometry.ts';

export type Tool = 'brush' | 'eraser' | 'line' | 'rectangle' | 'pan';
export type ThemeChoice = 'system' | 'light' | 'dark';
/** `zoom` multiplies the scale that fits. The centre is a share of the whole, from 0 to 1. */
export interface Camera {
  readonly zoom: number;
  readonly centreX: number;
  readonly centreY: number;
}

export const FITTED: Camera = { zoom: 1, centreX: 0.5, centreY: 0.5 };

/** Cells across the view at the closest zoom. */
const FEWEST_CELLS_IN_VIEW = 4;

/** Zooms about the centre, between fitting the board and showing a few cells. */
export function zoomed(camera: Camera, factor: number, size: Size, planes = 1): Camera {
  const closest = Math.max(2, (Math.max(size.width, size.height) * planes) / FEWEST_CELLS_IN_VIEW);
  return { ...camera, zoom: clamp(camera.zoom * factor, 1, closest) };
}

/** How the maze is looked at and worked on. None of it goes into a link or changes a result. */
export interface Display {
  readonly tool: Tool;
  readonly material: Material;
  /** The leg of a level's route that stands out, by its position in `legsOf`. */
  readonly pickedLeg: number | null;
  readonly camera: Camera;
  /** Until the first stroke, the board says that it can be drawn on. */
  readonly hasDrawn: boolean;
  readonly themeChoice: ThemeChoice;
  readonly systemIsDark: boolean;
  /** Board and playback only, and read-only. */
  readonly embedded: boolean;
  /** Why an embedded view has no maze to show. */
  readonly embedFault: string | null;
}

export type DisplayStore = StoreApi<Display>;

export function createDisplayStore(overrides: Partial<Display>): DisplayStore {
  return createStore<Display>(() => ({
    tool: 'brush',
    material: WALL,
    pickedLeg: null,
    camera: FITTED,
    hasDrawn: false,
    themeChoice: 'system',
    systemIsDark: false,
    embedded: false,
    embedFault: null,
    ...overrides,
  }));
}

export function themeOf({ themeChoice, systemIsDark }: Display): 'light' | 'dark' {
  if (themeChoice !== 'system') return themeChoice;
  return systemIsDark ? 'dark' : 'light';
}

/** Switching back to the system's theme means following the system again. */
export function withOtherTheme(display: Display): Partial<Display> {
  const wantsDark = themeOf(display) === 'light';
  if (wantsDark === display.systemIsDark) return { themeChoice: 'system' };
  return { themeChoice: wantsDark ? 'dark' : 'light' };
}
