// A thread that ends the sandbox once its parent is gone. An endless loop would otherwise outlive it.
import { workerData } from 'node:worker_threads';

const MS_BETWEEN_LOOKS = 500;

setInterval(() => {
  try {
    // Signal 0 only asks whether the process exists.
    process.kill(workerData as number, 0);
  } catch {
    process.kill(process.pid, 'SIGKILL');
  }
}, MS_BETWEEN_LOOKS);
