import { type JobReply } from '../core/jobs/messages.ts';
import { type StartThread } from '../core/jobs/thread-pool.ts';
// oxlint-disable-next-line import/default -- Vite makes this export.
import EntryWorker from './entry.ts?worker';
// oxlint-disable-next-line import/default -- Vite makes this export.
import SolveWorker from './solve-entry.ts?worker';

/** How the page starts a thread of the pool. */
export const startWorker: StartThread = (listener, job) => {
  const onlySolves = job.type === 'solve';
  const worker = onlySolves ? new SolveWorker() : new EntryWorker();
  worker.onmessage = (event: MessageEvent<JobReply>) => listener.onReply(event.data);
  worker.onmessageerror = () => listener.onFailure('a message from it was unreadable');
  worker.onerror = (event) => listener.onFailure(event.message || 'it could not be loaded');
  return {
    onlySolves,
    post: (request) => worker.postMessage(request),
    terminate: () => worker.terminate(),
  };
};
