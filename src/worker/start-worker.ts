import type { StartThread } from '../core/jobs/thread-pool.ts';
import { threadOf } from './serve.ts';
// oxlint-disable-next-line import/default -- Vite makes this export.
import EntryWorker from './entry.ts?worker';
// oxlint-disable-next-line import/default -- Vite makes this export.
import SolveWorker from './solve-entry.ts?worker';

/** How the page starts a thread of the pool. */
export const startWorker: StartThread = (listener, job) => {
  const onlySolves = job.type === 'solve';
  return { ...threadOf(onlySolves ? new SolveWorker() : new EntryWorker(), listener), onlySolves };
};
