// The entry of a thread under Node.
import { parentPort } from 'node:worker_threads';
import { createHost } from '../core/jobs/host.ts';
import { taskFor } from '../core/jobs/tasks.ts';
import { later } from './node-threads.ts';

parentPort?.on(
  'message',
  createHost(
    { post: (reply, transfer) => parentPort?.postMessage(reply, transfer), later },
    taskFor,
  ),
);
