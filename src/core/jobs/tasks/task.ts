import { type Incumbent } from '../../maximize/incumbent.ts';
import { type Snapshot } from '../messages.ts';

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
