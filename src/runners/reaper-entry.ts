// A process that cleans up after its parent, however that ends: the system closes this one's input
// even after a SIGKILL. A confined child cannot watch for that itself, since it may be in an endless
// loop and can have no thread. Each line of input lists all that is to be cleaned up.
import { rmSync } from 'node:fs';
import { createInterface } from 'node:readline';

export interface Leftovers {
  readonly pids: readonly number[];
  readonly folders: readonly string[];
}

let last = '{ "pids": [], "folders": [] }';
for await (const line of createInterface({ input: process.stdin }))
  if (line.endsWith('}')) last = line;

const { pids, folders } = JSON.parse(last) as Leftovers;
for (const pid of pids) {
  try {
    process.kill(pid, 'SIGKILL');
  } catch {
    // It has ended already.
  }
}
// Windows keeps a folder until the processes in it have ended.
for (const folder of folders) rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
