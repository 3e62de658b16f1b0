// Sets of mazes for a class, timed as the whole command.
import { spawnSync } from 'node:child_process';
import { COMMAND } from './floors.ts';
import { report, time } from './report.ts';

const REQUESTS = [
  { flags: '--count 30', status: 0, mostMs: 2000 },
  { flags: '--count 30 --trap one-flag', status: 0, mostMs: 2000 },
  { flags: '--count 30 --trap sides-swapped', status: 2, mostMs: 5000 },
];

export function sets() {
  const row = report('Sets of 8×8 mazes', 'Request', 'Target', 'Slowest of five seeds');
  for (const { flags, status, mostMs } of REQUESTS) {
    const runs = [1, 2, 3, 4, 5].map((seed) => {
      const began = performance.now();
      const run = spawnSync(process.execPath, [
        COMMAND,
        ...`generate ${flags} --seed ${seed}`.split(' '),
      ]);
      return { status: run.status, ms: performance.now() - began };
    });
    const slowest = Math.max(...runs.map(({ ms }) => ms));
    row(
      slowest <= mostMs && runs.every((run) => run.status === status),
      flags,
      `${status === 0 ? 'made' : 'refused'} in ${time(mostMs)}`,
      time(slowest),
    );
  }
}
