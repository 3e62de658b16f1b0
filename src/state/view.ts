import { createStore, type StoreApi } from 'zustand/vanilla';
import { type MethodName } from '../core/explain/methods/names.ts';
import { DEFAULT_SECONDS, type MaximizeMethod } from '../core/maximize/settings.ts';
import { type Point } from '../core/model/geometry.ts';

export type Tool = 'brush' | 'eraser' | 'line' | 'rectangle' | 'pan';
export type ThemeChoice = 'system' | 'light' | 'dark';
export type DialogName =
  'import' | 'export' | 'share' | 'shortcuts' | 'examples' | 'savedMazes' | 'compare';

/** Text or a file on its way to the import dialog. */
export type Incoming = string | File;

/** `zoom` multiplies the scale that fits. The centre is a share of the whole, from 0 to 1. */
export interface Camera {
  readonly zoom: number;
  readonly centreX: number;
  readonly centreY: number;
}

export const FITTED: Camera = { zoom: 1, centreX: 0.5, centreY: 0.5 };

export interface Pointed {
  readonly point: Point;
  readonly plane: number;
  readonly by: 'pointer' | 'keyboard';
}

/** How the maze is looked at and worked on. None of it is part of the maze. */
export interface ViewState {
  readonly tool: Tool;
  readonly camera: Camera;
  readonly pointed: Pointed | null;
  readonly showPlanes: boolean;
  readonly showDistances: boolean;
  readonly showWhatIf: boolean;
  /** What one more wall would gain on each cell. */
  readonly showGains: boolean;
  /** With none, the fastest path gives the answer and breadth-first search the layers. */
  readonly method: MethodName | null;
  readonly maximizeMethod: MaximizeMethod;
  readonly seconds: number;
  readonly themeChoice: ThemeChoice;
  readonly systemIsDark: boolean;
  readonly reducedMotion: boolean;
  readonly dialog: DialogName | null;
  readonly incoming: Incoming | null;
  /** Board and playback only, and read-only. */
  readonly embedded: boolean;
}

export type ViewStore = StoreApi<ViewState>;

export function createViewStore(overrides: Partial<ViewState>): ViewStore {
  return createStore<ViewState>(() => ({
    tool: 'brush',
    camera: FITTED,
    pointed: null,
    showPlanes: false,
    showDistances: true,
    showWhatIf: false,
    showGains: false,
    method: null,
    maximizeMethod: 'best',
    seconds: DEFAULT_SECONDS,
    themeChoice: 'system',
    systemIsDark: false,
    reducedMotion: false,
    dialog: null,
    incoming: null,
    embedded: false,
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
