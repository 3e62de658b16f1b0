import { InputError, messageOf } from '../errors.ts';
import { buffersToTransfer, type Job, type JobReply, type JobRequest } from './messages.ts';
import { type Task } from './task.ts';

/** A slice fits in a frame, so snapshots come about once a frame and a stop is seen as soon. */
const SLICE_MS = 15;
/** Snapshots that may be on their way before the receiver has confirmed one. */
const MOST_IN_FLIGHT = 2;

export interface HostPort {
  post(reply: JobReply, transfer: ArrayBuffer[]): void;
  /** Calls back after waiting messages have been handled, and no sooner than in `ms`. */
  later(callback: () => void, ms: number): void;
}

interface RunningTask {
  readonly run: number;
  readonly task: Task;
  inFlight: number;
  isWaiting: boolean;
}

/** A thread's side of the pool: runs one job at a time in slices. Returns its handler for requests. */
export function createHost(
  port: HostPort,
  taskFor: (job: Job) => Task,
): (request: JobRequest) => void {
  let current: RunningTask | null = null;
  const post = (reply: JobReply): void => port.post(reply, buffersToTransfer(reply));

  const guarded = (run: number, action: () => void): void => {
    try {
      action();
    } catch (error) {
      current = null;
      const cause = error instanceof InputError ? 'input' : 'bug';
      post({ run, type: 'end', failure: { cause, message: messageOf(error) } });
    }
  };

  const slice = (running: RunningTask): void => {
    const { run, task } = running;
    if (running !== current) return;
    running.isWaiting = task.waitsForReceiver && running.inFlight >= MOST_IN_FLIGHT;
    if (running.isWaiting) return;
    guarded(run, () => {
      const going = task.workUntil(performance.now() + SLICE_MS);
      const snapshot = !going || running.inFlight < MOST_IN_FLIGHT ? task.takeSnapshot() : null;
      if (snapshot) {
        running.inFlight++;
        post({ run, ...snapshot });
      }
      if (going) return port.later(() => slice(running), task.restMs ?? 0);
      current = null;
      post({ run, type: 'end', failure: null });
    });
  };

  const start = (run: number, job: Job): void => {
    current = { run, task: taskFor(job), inFlight: 0, isWaiting: false };
    slice(current);
  };

  return (request) => {
    if (request.type === 'start') {
      return guarded(request.run, () => start(request.run, request.job));
    }
    if (current?.run !== request.run) return;
    if (request.type === 'stop') {
      current = null;
    } else if (request.type === 'merge') {
      const { task } = current;
      guarded(request.run, () => task.merge?.(request.incumbent));
    } else {
      current.inFlight--;
      if (current.isWaiting) slice(current);
    }
  };
}
