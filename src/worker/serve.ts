import { createHost } from './host.ts';
import { type Job, type Request } from './messages.ts';
import { type Task } from './tasks/task.ts';

/** Joins a host to the worker that this runs in. */
export function serve(taskFor: (job: Job) => Task): void {
  // A message to oneself comes back at once, where a timer would be held to 4 ms or more.
  const loopback = new MessageChannel();
  const waiting: (() => void)[] = [];
  loopback.port1.onmessage = () => waiting.shift()?.();

  const handle = createHost(taskFor, {
    post: (reply, transfer) => self.postMessage(reply, { transfer }),
    later(callback, ms) {
      if (ms > 0) return void setTimeout(callback, ms);
      waiting.push(callback);
      loopback.port2.postMessage(null);
    },
  });
  self.onmessage = (event: MessageEvent<Request>) => handle(event.data);
}
