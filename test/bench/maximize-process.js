// One maximize as the command line runs it, in a process of its own: cold, and with its own peak memory.
import { readFileSync, writeSync } from 'node:fs';
import { maximizeInThreads } from '../../dist/lib/cli/maximize.js';
import { readLink } from '../../dist/lib/core/formats/link/link.js';
import { withRules } from '../../dist/lib/core/model/puzzle.js';
import { areWallsProved, isLengthProved } from '../../dist/lib/core/maximize/incumbent.js';
import { peakMemory } from './peak-memory.js';

const { link, options, wanted } = JSON.parse(readFileSync(0, 'utf8'));
const puzzle = withRules(readLink(link).puzzle, {
  budget: options.budget,
  against: options.breaks,
});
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

end(
  await maximizeInThreads(
    puzzle,
    { seed: 1, memory: 800, ...options },
    new AbortController().signal,
    (incumbent) => {
      if (wanted && isEnough(incumbent)) end(incumbent);
    },
  ),
);
