import { createHost, type HostPort } from '../core/jobs/host.ts';
import { type Job, type JobRequest } from '../core/jobs/messages.ts';
import { type Task } from '../core/jobs/tasks/task.ts';

/** Makes this worker a thread of the page's pool. */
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
