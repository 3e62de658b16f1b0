// One maximize as the command line runs it, in a process of its own: cold, and with its own peak memory.
import { readFileSync, writeSync } from 'node:fs';
import { maySearchOnMainThread } from '../../dist/lib/core/jobs/thread-plan.js';
import { requestOf, searchOnThreads } from '../../dist/lib/library/maximize.js';
import { coreCount, createPool } from '../../dist/lib/runners/node-threads.js';
import { areWallsProved, isLengthProved } from '../../dist/lib/core/maximize/incumbent.js';
import { peakMemory } from './peak-memory.js';

const { link, options, wanted } = JSON.parse(readFileSync(0, 'utf8'));
const began = performance.now();

function isEnough(incumbent) {
  const { cells = 0, walls = Infinity, proved } = wanted;
  if (proved && !(proved === 'both' ? areWallsProved : isLengthProved)(incumbent)) return false;
  return (incumbent.route.cells - cells || walls - incumbent.added) >= 0;
}

function end(incumbent) {
  const ms = performance.now() - began;
  const megabytes = peakMemory();
  const {
    route: { cells },
    added: walls,
    upperBound,
  } = incumbent;
  const [lengthProved, wallsProved] = [isLengthProved(incumbent), areWallsProved(incumbent)];
  const isMet = wanted ? isEnough(incumbent) : null;
  writeSync(
    1,
    JSON.stringify({ cells, walls, upperBound, lengthProved, wallsProved, ms, megabytes, isMet }),
  );
  process.exit();
}

const request = requestOf(link, options);
const threads = { pool: createPool(maySearchOnMainThread(request.board)), cores: coreCount() };
end(
  await searchOnThreads(request, options, threads, (incumbent) => {
    if (wanted && isEnough(incumbent)) end(incumbent);
  }),
);
