import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { messageOf } from '../core/errors.ts';
import { createHost } from '../core/jobs/host.ts';
import { type JobReply } from '../core/jobs/messages.ts';
import { taskFor } from '../core/jobs/tasks.ts';
import { type StartThread, ThreadPool } from '../core/jobs/thread-pool.ts';

/** Runs `callback` once waiting messages have been handled, and no sooner than in `ms`. */
export function later(callback: () => void, ms: number): void {
  if (ms > 0) setTimeout(callback, ms);
  else setImmediate(callback);
}

/** The main thread has nothing else to do, and is warm already, so it can take the first job itself. */
const startInMainThread: StartThread = (listener) => {
  let isAlive = true;
  const whileAlive = (action: () => void) => (): void => {
    if (isAlive) action();
  };
  const handle = createHost(
    {
      post: (reply) => queueMicrotask(whileAlive(() => listener.onReply(reply))),
      later: (callback, ms) => later(whileAlive(callback), ms),
    },
    taskFor,
  );
  return {
    post: (request) => queueMicrotask(whileAlive(() => handle(request))),
    terminate: () => (isAlive = false),
  };
};

const startWorkerThread: StartThread = (listener) => {
  // The program's own flags may not suit a worker, as --input-type does not.
  const worker = new Worker(new URL('./node-thread-entry.js', import.meta.url), { execArgv: [] });
  worker.on('message', (reply: JobReply) => listener.onReply(reply));
  worker.on('error', (error) => listener.onFailure(messageOf(error)));
  return {
    post: (request) => worker.postMessage(request),
    terminate: () => void worker.terminate(),
  };
};

export const coreCount = availableParallelism;

export function createPool(usesMainThread: boolean): ThreadPool {
  let started = 0;
  return new ThreadPool((listener, job) =>
    (usesMainThread && started++ === 0 ? startInMainThread : startWorkerThread)(listener, job),
  );
}
