// The entry of each further thread of the command line.
import { parentPort } from 'node:worker_threads';
import { createHost } from '../core/jobs/host.ts';
import { taskFor } from '../core/jobs/tasks/task-for.ts';
import { later } from './threads.ts';

parentPort?.on(
  'message',
  createHost(
    { post: (reply, transfer) => parentPort?.postMessage(reply, transfer), later },
    taskFor,
  ),
);
