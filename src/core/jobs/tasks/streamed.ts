import { type Snapshot } from '../messages.ts';
import { type Task } from './task.ts';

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
