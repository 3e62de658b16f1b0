import { clamp } from '../../core/arrays.ts';
import { kindOf } from '../../core/model/kind.ts';
import { isMilestone, type Search } from './search.ts';
import { type SolveRun, stepLogOf } from './solve-run.ts';

export const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4];
/** At normal speed a step can be followed by eye, unless the whole would then take too long. */
const SECONDS_PER_STEP = 0.2;
const LONGEST_SECONDS = 4;
/** A level's walk gets this long for each of its searches, and at most as long as a replay. */
const SECONDS_PER_SEARCH = 2;
/** A replay of Maximize has several phases, each with a caption to read. */
const LONGEST_REPLAY_SECONDS = 20;
const SECONDS_PER_MILESTONE = 0.7;
/** In the step inspector, each step has words to read. */
const SECONDS_PER_LINE = 0.5;
/** Each tower of a build brings a new route to take in. */
const SECONDS_PER_TOWER = 0.6;

export interface Playback {
  /** Infinity keeps to the end as the timeline grows. */
  readonly position: number;
  readonly isPlaying: boolean;
  readonly speed: number;
}

/** They go to Compare while it is open, and to the board otherwise. */
export type PlaybackAction =
  | { readonly type: 'togglePlayback' }
  | { readonly type: 'seek'; readonly position: number }
  | { readonly type: 'stepBy'; readonly steps: number }
  | { readonly type: 'advance'; readonly ms: number }
  | { readonly type: 'setSpeed'; readonly speed: number };

/** What there is to play. Its steps are numbered from 0. */
export interface Timeline {
  readonly last: number;
  /** The last step once everything has arrived, as far as that is known. */
  readonly expected: number;
  readonly isGrowing: boolean;
  /** How long a step lasts at normal speed, where the steps are not all alike. */
  readonly secondsAt?: (step: number) => number;
}

export function atEnd(playback: Playback): Playback {
  return { ...playback, position: Infinity, isPlaying: false };
}

export function fromStart(playback: Playback): Playback {
  return { ...playback, position: 0, isPlaying: true };
}

export function stepAt(position: number, { last }: Timeline): number {
  return Math.min(Math.floor(position), last);
}

export function solveTimeline(run: SolveRun): Timeline {
  const { asked, layers, recording, solved, isBusy } = run;
  if (asked.withSteps) {
    const steps = (stepLogOf(run)?.steps.length ?? 1) - 1;
    return { last: steps, expected: steps, isGrowing: isBusy, secondsAt: () => SECONDS_PER_LINE };
  }
  const last = Math.max(0, layers - 1);
  const searches = recording?.searches.length ?? 0;
  if (!kindOf(asked.puzzle).isClassic && searches > 1) {
    const seconds = Math.min(LONGEST_REPLAY_SECONDS, searches * SECONDS_PER_SEARCH);
    const secondsAt = (): number => Math.min(SECONDS_PER_STEP, seconds / Math.max(1, last));
    return { last, expected: last, isGrowing: isBusy, secondsAt };
  }
  // Breadth-first search has a layer for each move.
  const route =
    solved?.answer.effort || kindOf(asked.puzzle).isWeighted ? null : solved?.answer.route;
  return { last, expected: route?.moves ?? last, isGrowing: isBusy };
}

/** A step for each tower that is built, or for each budget. */
export function stagesTimeline(last: number, isGrowing: boolean): Timeline {
  const seconds = Math.min(SECONDS_PER_TOWER, LONGEST_REPLAY_SECONDS / last);
  return { last, expected: last, isGrowing, secondsAt: () => seconds };
}

export function replayTimeline({ moments, job }: Search): Timeline {
  const last = moments.length;
  const secondsAt = (step: number): number =>
    step < last && isMilestone(moments[step])
      ? SECONDS_PER_MILESTONE
      : Math.min(SECONDS_PER_STEP, LONGEST_REPLAY_SECONDS / last);
  return { last, expected: last, isGrowing: job !== null, secondsAt };
}

export function playbackAfter(
  playback: Playback,
  action: PlaybackAction,
  timeline: Timeline,
): Playback {
  const { position, isPlaying, speed } = playback;
  const seek = (to: number): Playback =>
    to >= timeline.last
      ? atEnd(playback)
      : { ...playback, position: Math.max(0, to), isPlaying: false };
  switch (action.type) {
    case 'togglePlayback':
      return position === Infinity ? fromStart(playback) : { ...playback, isPlaying: !isPlaying };
    case 'seek':
      return seek(action.position);
    case 'stepBy':
      return seek(stepAt(position, timeline) + action.steps);
    case 'setSpeed':
      return { ...playback, speed: action.speed };
    case 'advance': {
      if (!isPlaying) return playback;
      const seconds =
        timeline.secondsAt?.(Math.floor(position)) ??
        Math.min(SECONDS_PER_STEP, LONGEST_SECONDS / Math.max(1, timeline.expected));
      const next = position + ((action.ms / 1000) * speed) / seconds;
      return next >= timeline.last && !timeline.isGrowing
        ? atEnd(playback)
        : { ...playback, position: clamp(next, 0, timeline.last) };
    }
  }
}
