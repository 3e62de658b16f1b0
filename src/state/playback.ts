import { createStore, type StoreApi } from 'zustand/vanilla';
import { clamp } from '../core/arrays.ts';
import { expectedLastStep, lastStep, type Run, type RunStore } from './run.ts';

export const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4];
const SECONDS_PER_STEP = 0.2;
const LONGEST_SECONDS = 4;

export interface PlaybackState {
  /** Infinity keeps to the end as the timeline grows. */
  readonly position: number;
  readonly playing: boolean;
  readonly speed: number;
  readonly seek: (position: number) => void;
  readonly stepBy: (steps: number) => void;
  /** Plays on, or from the beginning when at the end. */
  readonly play: () => void;
  readonly pause: () => void;
  readonly setSpeed: (speed: number) => void;
  /** Moves a playing timeline on by some real time. */
  readonly advance: (ms: number) => void;
}

export type PlaybackStore = StoreApi<PlaybackState>;

export function stepShown(run: Run, position: number): number {
  return Math.min(Math.floor(position), lastStep(run));
}

export function createPlaybackStore(runs: RunStore): PlaybackStore {
  const run = (): Run => runs.getState().run;
  return createStore<PlaybackState>((set, get) => ({
    position: Infinity,
    playing: false,
    speed: 1,
    seek: (position) =>
      set({
        position: position >= lastStep(run()) ? Infinity : Math.max(0, position),
        playing: false,
      }),
    stepBy: (steps) => get().seek(stepShown(run(), get().position) + steps),
    play: () =>
      set(({ position }) => ({ position: position === Infinity ? 0 : position, playing: true })),
    pause: () => set({ playing: false }),
    setSpeed: (speed) => set({ speed }),

    advance(ms) {
      const { position, playing, speed } = get();
      if (!playing) return;
      const steps = Math.max(1, expectedLastStep(run()));
      const seconds = Math.min(steps * SECONDS_PER_STEP, LONGEST_SECONDS);
      const next = position + ((ms / 1000) * speed * steps) / seconds;
      const last = lastStep(run());
      if (next >= last && !run().busy) set({ position: Infinity, playing: false });
      else set({ position: clamp(next, 0, last) });
    },
  }));
}
