import { createHost } from './host.ts';
import { type Request } from './messages.ts';

// A message to oneself comes back at once, where a timer would be held to 4 ms or more.
const loopback = new MessageChannel();
const waiting: (() => void)[] = [];
loopback.port1.onmessage = () => waiting.shift()?.();

const handle = createHost({
  post: (reply, transfer) => self.postMessage(reply, { transfer }),
  later(callback) {
    waiting.push(callback);
    loopback.port2.postMessage(null);
  },
});
self.onmessage = (event: MessageEvent<Request>) => handle(event.data);
