import { messageOf } from '../core/errors.ts';
import { type Standing } from '../core/maximize/standing.ts';
import { type Job, needsFullWorker, type Reply, type Request, type Snapshot } from './messages.ts';

/** As much of a Worker as the client uses, so that tests can stand one in. */
export interface WorkerLike {
  postMessage(request: Request): void;
  terminate(): void;
  onmessage: ((event: MessageEvent<Reply>) => void) | null;
  onmessageerror: ((event: MessageEvent) => void) | null;
  onerror: ((event: ErrorEvent) => void) | null;
}

export type Spawn = (isFull: boolean) => WorkerLike;

export const spawnWorker: Spawn = (isFull) =>
  isFull
    ? new Worker(new URL('./full-entry.ts', import.meta.url), { type: 'module' })
    : new Worker(new URL('./entry.ts', import.meta.url), { type: 'module' });

export interface RunHandlers {
  onSnapshot(snapshot: Snapshot): void;
  /** Called once, unless the run is stopped first. `failure` is fit to show. */
  onEnd(failure: string | null): void;
}

/** The page's side of one worker, which is started on demand and replaced if it dies. */
export class WorkerClient {
  private readonly spawn: Spawn;
  private worker: WorkerLike | null = null;
  private isFull = false;
  private run = 0;
  private handlers: RunHandlers | null = null;

  constructor(spawn: Spawn) {
    this.spawn = spawn;
  }

  /** Starts a job in place of any that is running. */
  start(job: Job, handlers: RunHandlers): void {
    if (needsFullWorker(job) && !this.isFull) {
      this.terminate();
      this.isFull = true;
    }
    this.handlers = handlers;
    try {
      this.worker ??= this.connect();
      this.worker.postMessage({ ...job, run: ++this.run });
    } catch (error) {
      this.die(messageOf(error));
    }
  }

  tell(standing: Standing): void {
    if (this.handlers) this.worker?.postMessage({ type: 'hear', run: this.run, standing });
  }

  stop(): void {
    if (this.handlers) this.worker?.postMessage({ type: 'stop', run: this.run });
    this.handlers = null;
  }

  /** Stops at once, and gives the worker's memory back. */
  terminate(): void {
    this.worker?.terminate();
    this.worker = this.handlers = null;
  }

  private connect(): WorkerLike {
    const worker = this.spawn(this.isFull);
    const fail = (cause: string): void => {
      if (worker === this.worker) this.die(cause);
    };
    worker.onmessage = (event) => this.receive(event.data);
    worker.onmessageerror = () => fail('a message from it was unreadable');
    worker.onerror = (event) => fail(event.message || 'it could not be loaded');
    return worker;
  }

  private receive(reply: Reply): void {
    const { handlers, run } = this;
    if (reply.run !== run || !handlers) return;
    if (reply.type === 'done' || reply.type === 'failed') {
      this.handlers = null;
      handlers.onEnd(reply.type === 'failed' ? reply.message : null);
    } else {
      handlers.onSnapshot(reply);
      this.worker?.postMessage({ type: 'received', run });
    }
  }

  private die(cause: string): void {
    const { handlers } = this;
    this.terminate();
    handlers?.onEnd(
      `The search stopped because its worker failed (${cause}). Your maze is safe: try again.`,
    );
  }
}
