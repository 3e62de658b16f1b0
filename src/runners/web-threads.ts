// A bundler for the browser puts this file in the place of node-threads.ts: see package.json.
import { ThreadPool } from '../core/jobs/thread-pool.ts';
import { threadOf } from '../worker/serve.ts';

export function coreCount(): number {
  return navigator.hardwareConcurrency;
}

export function createPool(): ThreadPool {
  return new ThreadPool((listener) =>
    threadOf(
      new Worker(new URL('../worker/entry.js', import.meta.url), { type: 'module' }),
      listener,
    ),
  );
}
