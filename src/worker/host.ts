import { messageOf } from '../core/errors.ts';
import { buffersIn, type Job, type Reply, type Request } from './messages.ts';
import { type Task } from './tasks/task.ts';

const SLICE_MS = 15;
/** Snapshots that may be on their way before the page has confirmed one. */
const MOST_IN_FLIGHT = 2;

export interface HostPort {
  post(reply: Reply, transfer: ArrayBuffer[]): void;
  /** Calls back after waiting messages have been handled, and no sooner than in `ms`. */
  later(callback: () => void, ms: number): void;
}

interface Running {
  readonly run: number;
  readonly task: Task;
  inFlight: number;
  isWaiting: boolean;
}

/** The worker's side: runs one job at a time in slices. Returns its handler for requests. */
export function createHost(
  taskFor: (job: Job) => Task,
  port: HostPort,
): (request: Request) => void {
  let current: Running | null = null;
  const post = (reply: Reply): void => port.post(reply, buffersIn(reply));

  const guarded = (run: number, action: () => void): void => {
    try {
      action();
    } catch (error) {
      current = null;
      post({ run, type: 'failed', message: messageOf(error) });
    }
  };

  const slice = (running: Running): void => {
    const { run, task } = running;
    if (running !== current) return;
    running.isWaiting = task.waitsForPage && running.inFlight >= MOST_IN_FLIGHT;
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
      post({ run, type: 'done' });
    });
  };

  const start = (run: number, job: Job): void => {
    current = { run, task: taskFor(job), inFlight: 0, isWaiting: false };
    slice(current);
  };

  return (request) => {
    if (request.type !== 'stop' && request.type !== 'hear' && request.type !== 'received') {
      return guarded(request.run, () => start(request.run, request));
    }
    if (current?.run !== request.run) return;
    if (request.type === 'stop') {
      current = null;
    } else if (request.type === 'hear') {
      current.task.hear?.(request.standing);
    } else {
      current.inFlight--;
      if (current.isWaiting) slice(current);
    }
  };
}
