import { createStore, type StoreApi } from 'zustand/vanilla';
import { type Material, WALL } from '../core/model/edits.ts';

export type Tool = 'brush' | 'eraser' | 'line' | 'rectangle' | 'pan';
export type ThemeChoice = 'system' | 'light' | 'dark';
/** `zoom` multiplies the scale that fits. The centre is a share of the whole, from 0 to 1. */
export interface Camera {
  readonly zoom: number;
  readonly centreX: number;
  readonly centreY: number;
}

export const FITTED: Camera = { zoom: 1, centreX: 0.5, centreY: 0.5 };

/** How the maze is looked at and worked on. None of it goes into a link or changes a result. */
export interface ViewState {
  readonly tool: Tool;
  readonly material: Material;
  /** The leg of a level's route that stands out, by its position in `legsOf`. */
  readonly pickedLeg: number | null;
  readonly camera: Camera;
  readonly themeChoice: ThemeChoice;
  readonly systemIsDark: boolean;
  /** Board and playback only, and read-only. */
  readonly embedded: boolean;
  /** Why an embedded view has no maze to show. */
  readonly embedFault: string | null;
}

export type ViewStore = StoreApi<ViewState>;

export function createViewStore(overrides: Partial<ViewState>): ViewStore {
  return createStore<ViewState>(() => ({
    tool: 'brush',
    material: WALL,
    pickedLeg: null,
    camera: FITTED,
    themeChoice: 'system',
    systemIsDark: false,
    embedded: false,
    embedFault: null,
    ...overrides,
  }));
}

export function themeOf({ themeChoice, systemIsDark }: ViewState): 'light' | 'dark' {
  if (themeChoice !== 'system') return themeChoice;
  return systemIsDark ? 'dark' : 'light';
}

/** Switching back to the system's theme means following the system again. */
export function withOtherTheme(view: ViewState): Partial<ViewState> {
  const wantsDark = themeOf(view) === 'light';
  if (wantsDark === view.systemIsDark) return { themeChoice: 'system' };
  return { themeChoice: wantsDark ? 'dark' : 'light' };
}
