import { readFileSync } from 'node:fs';
import { tsvParse } from 'd3-dsv';
import { readInput } from '../../src/core/formats/read.ts';
import { Maximizer } from '../../src/core/maximize/maximizer.ts';
import { Placement, PlacementSearch } from '../../src/core/maximize/placement/placement-search.ts';
import { questionOf } from '../../src/core/maximize/question.ts';
import { DEFAULT_SETTINGS } from '../../src/core/maximize/settings.ts';
import { lanesOf } from '../../src/core/model/level.ts';
import { puzzleOf } from '../../src/core/model/maze.ts';
import { Random } from '../../src/core/random.ts';
import { patheryCode } from '../support/levels.ts';
import { bareBoard } from '../support/mazes.ts';
import { maximizePuzzle } from './maximize-run.ts';
import { report, time, whole } from './report.ts';

const SEEDS = [1, 2, 3];
/** The share of the record that is wanted in a minute, by the name or the kind of a map. */
const LARGE_TARGETS = [
  [/Ultra/, 0.92],
  [/Huge/, 1],
  [/Enormous/, 0.92],
  [/gemtd-37/, 0.9],
];

/** Runs until the record or the time limit, and gives the share of the record. */
function attempt({ code, best }, seconds, seed) {
  const { puzzle } = readInput(code);
  const lanes = lanesOf(puzzle.level).length;
  const { cells, ms } = maximizePuzzle(puzzle, { seconds, seed }, { cells: Number(best) + lanes });
  return { moves: cells - lanes, share: (cells - lanes) / best, ms };
}

/** Whole routes scored in a second, as each tower of a good maze is moved to a random place and back. */
function evaluationsPerSecond({ code }, hasSimd) {
  const { puzzle } = readInput(code);
  const maximizer = new Maximizer(questionOf(puzzle));
  maximizer.stepUntil(Infinity, 1e6);
  const search = new PlacementSearch(puzzle, maximizer.incumbent, DEFAULT_SETTINGS);
  const { WebAssembly } = globalThis;
  if (!hasSimd) delete globalThis.WebAssembly;
  const layout = new Placement(search).replaceBy(search.bestSites());
  globalThis.WebAssembly = WebAssembly;
  const random = new Random(1);
  let evaluations = 0;
  for (const end = performance.now() + 200; performance.now() < end;) {
    const site = random.pick(search.sites);
    if (!layout.fits(site)) continue;
    const lifted = random.pick(layout.sites);
    layout.remove(lifted);
    layout.add(site);
    layout.evaluator.score();
    layout.remove(site);
    layout.add(lifted);
    evaluations++;
  }
  return evaluations * 5;
}

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** `files` are tables with the columns name, kind, best and code. */
export function levels(files) {
  const row = report('Levels', 'Maps', 'Limit', 'Target', 'Result');
  const towers = puzzleOf(
    { ...bareBoard({ width: 12, height: 10 }), start: 48, goal: 71 },
    { budget: 8, footprint: 2 },
  );
  const runs = SEEDS.map((seed) => maximizePuzzle(towers, { seconds: 2, seed }, { cells: 41 }));
  row(
    runs.every(({ isMet }) => isMet),
    '12×10, eight 2×2 towers, three seeds',
    '2 s',
    '41 cells',
    runs.map(({ cells, ms }) => `${cells} in ${time(ms)}`).join('; '),
  );

  for (const side of [100, 500]) {
    const rows = Array.from({ length: side }, () => Array(side).fill('.'));
    ['s1', 'c1', 'c2', 'c3', 'f1'].forEach(
      (tile, at) => (rows[(7 + 31 * at) % side][(3 + 47 * at) % side] = tile),
    );
    const { cells } = maximizePuzzle(readInput(patheryCode(rows)).puzzle, { seconds: 2 });
    row(null, `${side}×${side}, bare, three checkpoints`, '2 s', '', `${whole(cells)} cells`);
  }

  const maps = files.flatMap((file) => tsvParse(readFileSync(file, 'utf8')));
  const ordinary = maps.filter(({ kind }) => !['Ultra', 'Large'].includes(kind));
  const measureOrdinary = (seconds, seed, leastRecords, leastMean) => {
    const shares = ordinary.map((map) => attempt(map, seconds, seed).share);
    const records = (some) => `${some.filter((share) => share >= 1).length} of ${some.length}`;
    // The maps come in fours, one of each kind, and every second four were used for tuning.
    const heldOut = shares.filter((_, at) => (at >> 2) % 2 === 1);
    row(
      shares.filter((share) => share >= 1).length >= leastRecords * shares.length &&
        mean(shares) >= leastMean,
      `Ordinary, seed ${seed}`,
      `${seconds} s`,
      `${Math.round(leastRecords * shares.length)} records${leastMean ? `, mean ${leastMean}` : ''}`,
      `${records(shares)}, mean ${mean(shares).toFixed(4)}; not tuned on: ${records(heldOut)}, mean ${mean(heldOut).toFixed(4)}`,
    );
  };
  if (ordinary.length > 0) {
    for (const seed of SEEDS) measureOrdinary(2, seed, 50 / 52, 0.995);
    measureOrdinary(30, 1, 51 / 52, 0);
    const complex = ordinary.filter(({ code }) => code.startsWith('19.9.'));
    const [simd, queue] = [true, false].map((hasSimd) =>
      mean(complex.map((map) => evaluationsPerSecond(map, hasSimd))),
    );
    row(
      null,
      'Evaluations at 19×9, one thread',
      '',
      '',
      `${whole(simd)} a second; ${whole(queue)} without WebAssembly`,
    );
  }
  for (const map of maps) {
    const target = LARGE_TARGETS.find(([pattern]) => pattern.test(`${map.name} ${map.kind}`))?.[1];
    if (!target) continue;
    const { moves, share, ms } = attempt(map, 60, 1);
    row(
      share >= target,
      `${map.kind} ${map.name}`,
      '60 s',
      `${100 * target}% of ${whole(Number(map.best))}`,
      `${whole(moves)} moves (${(100 * share).toFixed(1)}%) in ${time(ms)}`,
    );
  }
}
