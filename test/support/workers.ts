import { createHost } from '../../src/core/jobs/host.ts';
import { taskFor } from '../../src/core/jobs/tasks.ts';
import { ThreadPool } from '../../src/core/jobs/thread-pool.ts';

/** A pool whose threads run the real host in this one, and only when the test lets messages through. */
export function standInWorkers() {
  const queue = [];
  const workers = [];

  function start(listener) {
    const later = (action) => queue.push(() => worker.isAlive && action());
    const handle = createHost(
      {
        later,
        post(reply, transfer) {
          const copy = structuredClone(reply, { transfer });
          worker.replies.push(copy);
          later(() => listener.onReply(copy));
        },
      },
      taskFor,
    );
    const worker = {
      isAlive: true,
      requests: [],
      replies: [],
      post(request) {
        const copy = structuredClone(request);
        worker.requests.push(copy);
        later(() => handle(copy));
      },
      terminate: () => (worker.isAlive = false),
      die: (cause) => listener.onFailure(cause),
    };
    workers.push(worker);
    return worker;
  }

  function runUntil(isDone) {
    while (queue.length > 0 && !isDone()) queue.shift()();
  }

  return {
    pool: new ThreadPool(start),
    start,
    workers,
    runUntil,
    alive: () => workers.filter(({ isAlive }) => isAlive),
    step: () => queue.shift()?.(),
    settle: () => runUntil(() => false),
  };
}
