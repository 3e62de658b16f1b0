import { messageOf } from '../errors.ts';
import { type Incumbent } from '../maximize/incumbent.ts';
import {
  type Failure,
  type Job,
  type JobReply,
  type JobRequest,
  type Snapshot,
} from './messages.ts';

/** As much of a thread as the pool uses. The page, the command line and the tests each start their own kind. */
export interface Thread {
  /** Whether it lacks the code for any other job. */
  readonly onlySolves?: boolean;
  post(request: JobRequest): void;
  terminate(): void;
}

export interface ThreadListener {
  onReply(reply: JobReply): void;
  /** The thread has died, or could not be loaded. */
  onFailure(cause: string): void;
}

export type StartThread = (listener: ThreadListener, firstJob: Job) => Thread;

export interface JobHandlers {
  onSnapshot(snapshot: Snapshot): void;
  /** Called once, unless the job is aborted first. */
  onEnd(failure: Failure | null): void;
}

export interface RunningJob {
  /** Passes on what another thread has found. */
  merge(incumbent: Incumbent): void;
}

/** While a stroke is drawn, one solve follows another, and starting a thread for each would lag. */
export const IDLE_MS = 1000;
/** A larger solve leaves hundreds of megabytes behind, which only ending its thread gives back. */
const MOST_CELLS_FOR_REUSE = 1_000_000;

function leavesThreadReusable(job: Job): boolean {
  if (job.type === 'solve')
    return !job.withLayers || job.puzzle.walls.length <= MOST_CELLS_FOR_REUSE;
  return job.type === 'gains';
}

/** A thread, and whoever is listening to it now. */
interface Lease {
  readonly thread: Thread;
  listener: ThreadListener | null;
}

/** Runs each job on a thread of its own. One thread may wait briefly for the next job; all others end with theirs. */
export class ThreadPool {
  private readonly startThread: StartThread;
  private idle: { readonly lease: Lease; readonly timer: ReturnType<typeof setTimeout> } | null =
    null;
  private runs = 0;

  constructor(startThread: StartThread) {
    this.startThread = startThread;
  }

  /** Starts a job. Once `signal` is aborted, the job stops and no handler is called again. */
  run(job: Job, signal: AbortSignal, handlers: JobHandlers): RunningJob {
    const run = ++this.runs;
    let lease: Lease | null = null;
    const release = (isReusable: boolean): void => {
      signal.removeEventListener('abort', abort);
      if (lease) this.release(lease, isReusable && leavesThreadReusable(job));
      lease = null;
    };
    const abort = (): void => {
      lease?.thread.post({ run, type: 'stop' });
      release(true);
    };
    const listener: ThreadListener = {
      onReply(reply) {
        if (reply.run !== run) return;
        if (reply.type === 'end') {
          release(true);
          handlers.onEnd(reply.failure);
        } else {
          handlers.onSnapshot(reply);
          lease?.thread.post({ run, type: 'received' });
        }
      },
      onFailure(cause) {
        release(false);
        handlers.onEnd({
          cause: 'thread',
          message: `A search stopped because its worker failed (${cause}).`,
        });
      },
    };

    if (!signal.aborted) {
      signal.addEventListener('abort', abort);
      try {
        lease = this.acquire(listener, job);
        lease.thread.post({ run, type: 'start', job });
      } catch (error) {
        listener.onFailure(messageOf(error));
      }
    }
    return { merge: (incumbent) => lease?.thread.post({ run, type: 'merge', incumbent }) };
  }

  private acquire(listener: ThreadListener, job: Job): Lease {
    if (job.type !== 'solve' && this.idle?.lease.thread.onlySolves)
      this.takeIdle()?.thread.terminate();
    const lease: Lease = this.takeIdle() ?? {
      listener,
      thread: this.startThread(
        {
          onReply: (reply) => lease.listener?.onReply(reply),
          onFailure: (cause) => lease.listener?.onFailure(cause),
        },
        job,
      ),
    };
    lease.listener = listener;
    return lease;
  }

  private release(lease: Lease, isReusable: boolean): void {
    lease.listener = null;
    if (!isReusable || this.idle) return lease.thread.terminate();
    const end = (): void => this.takeIdle()?.thread.terminate();
    lease.listener = { onReply: () => undefined, onFailure: end };
    this.idle = { lease, timer: setTimeout(end, IDLE_MS) };
  }

  private takeIdle(): Lease | undefined {
    const { idle } = this;
    clearTimeout(idle?.timer);
    this.idle = null;
    return idle?.lease;
  }
}
