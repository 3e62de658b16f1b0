import type { Incumbent } from '../maximize/incumbent.ts';
import type { Snapshot } from './messages.ts';

/** A job in progress, as the host sees it. */
export interface Task {
  /** Works until `performance.now()` reaches the deadline, or less. False once it has ended. */
  workUntil(deadline: number): boolean;
  /** What is new since the last call. The buffers that will be transferred are the caller's to give away. */
  takeSnapshot(): Snapshot | null;
  /** Whether news piles up when the receiver is slow to take it, so that work should wait. */
  readonly waitsForReceiver: boolean;
  /** A pause after each slice, for work that is meant to be watched. */
  readonly restMs?: number;
  merge?(incumbent: Incumbent): void;
}

/** A task from steps that yield a snapshot now and then. */
export function streamedTask(steps: Generator<number | Snapshot, void>): Task {
  let pending: Snapshot | null = null;
  return {
    waitsForReceiver: true,
    workUntil(deadline) {
      while (!pending && performance.now() < deadline) {
        const step = steps.next();
        if (step.done) return false;
        if (typeof step.value !== 'number') pending = step.value;
      }
      return true;
    },
    takeSnapshot() {
      const news = pending;
      pending = null;
      return news;
    },
  };
}
