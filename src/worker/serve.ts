import { createHost, type HostPort } from '../core/jobs/host.ts';
import type { Job, JobReply, JobRequest } from '../core/jobs/messages.ts';
import type { Task } from '../core/jobs/task.ts';
import type { Thread, ThreadListener } from '../core/jobs/thread-pool.ts';

/** Makes this worker a thread of a pool. */
export function serve(taskFor: (job: Job) => Task): void {
  // A message to oneself comes back at once, where a timer would be held to 4 ms or more.
  const loopback = new MessageChannel();
  const waiting: (() => void)[] = [];
  loopback.port1.onmessage = () => waiting.shift()?.();

  const port: HostPort = {
    post: (reply, transfer) => self.postMessage(reply, { transfer }),
    later(callback, ms) {
      if (ms > 0) return void setTimeout(callback, ms);
      waiting.push(callback);
      loopback.port2.postMessage(null);
    },
  };
  const handle = createHost(port, taskFor);
  self.onmessage = (event: MessageEvent<JobRequest>) => handle(event.data);
}

/** The other side of `serve`: a worker as the pool sees it. */
export function threadOf(worker: Worker, listener: ThreadListener): Thread {
  worker.onmessage = (event: MessageEvent<JobReply>) => listener.onReply(event.data);
  worker.onmessageerror = () => listener.onFailure('a message from it was unreadable');
  worker.onerror = (event) => listener.onFailure(event.message || 'it could not be loaded');
  return { post: (request) => worker.postMessage(request), terminate: () => worker.terminate() };
}
