// The page's one worker bundle.
import { createHost } from '../core/jobs/host.ts';
import { type JobRequest } from '../core/jobs/messages.ts';

// A message to oneself comes back at once, where a timer would be held to 4 ms or more.
const loopback = new MessageChannel();
const waiting: (() => void)[] = [];
loopback.port1.onmessage = () => waiting.shift()?.();

const handle = createHost({
  post: (reply, transfer) => self.postMessage(reply, { transfer }),
  later(callback, ms) {
    if (ms > 0) return void setTimeout(callback, ms);
    waiting.push(callback);
    loopback.port2.postMessage(null);
  },
});
self.onmessage = (event: MessageEvent<JobRequest>) => handle(event.data);
