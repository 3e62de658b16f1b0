import { createHost } from '../../src/worker/host.ts';
import { basicTask } from '../../src/worker/tasks/basic.ts';
import { fullTask } from '../../src/worker/tasks/full.ts';

/** Workers that run the real host in this thread, and only when the test lets messages through. */
export function standInWorkers() {
  const queue = [];
  const workers = [];

  function spawn(isFull) {
    const later = (action) => queue.push(() => worker.isAlive && action());
    const handle = createHost(isFull ? fullTask : basicTask, {
      later,
      post(reply, transfer) {
        const data = structuredClone(reply, { transfer });
        worker.replies.push(data);
        later(() => worker.onmessage({ data }));
      },
    });
    const worker = {
      isAlive: true,
      replies: [],
      postMessage(request) {
        const copy = structuredClone(request);
        later(() => handle(copy));
      },
      terminate: () => (worker.isAlive = false),
    };
    workers.push(worker);
    return worker;
  }

  function runUntil(isDone) {
    while (queue.length > 0 && !isDone()) queue.shift()();
  }

  return {
    spawn,
    workers,
    runUntil,
    step: () => queue.shift()?.(),
    settle: () => runUntil(() => false),
  };
}
