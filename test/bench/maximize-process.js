// One maximize as the command line runs it, in a process of its own: cold, and with its own peak memory.
import { readFileSync, writeSync } from 'node:fs';
import { maximizeInThreads } from '../../dist/lib/cli/team.js';
import { readLink } from '../../dist/lib/core/formats/link/link.js';
import { maximizeResult } from '../../dist/lib/core/maximize/result.js';
import { areWallsProved, isLengthProved } from '../../dist/lib/core/maximize/standing.js';
import { peakMemory } from './peak-memory.js';

const { link, options, wanted } = JSON.parse(readFileSync(0, 'utf8'));
const board = readLink(link).maze;
const began = performance.now();

function isEnough(standing) {
  const { cells = 0, walls = Infinity, proved } = wanted;
  if (proved && !(proved === 'both' ? areWallsProved : isLengthProved)(standing)) return false;
  return (standing.route.length - cells || walls - standing.walls) >= 0;
}

function end(standing) {
  const ms = performance.now() - began;
  const megabytes = peakMemory();
  const { cells, walls, upperBound, lengthProved, wallsProved } = maximizeResult(standing, ms);
  const isMet = wanted ? isEnough(standing) : null;
  writeSync(
    1,
    JSON.stringify({ cells, walls, upperBound, lengthProved, wallsProved, ms, megabytes, isMet }),
  );
  process.exit();
}

end(
  await maximizeInThreads(board, { seed: 1, memory: 800, ...options }, (standing) => {
    if (wanted && isEnough(standing)) end(standing);
  }),
);
