import { clamp } from '../arrays.ts';
import { InputError, option } from '../errors.ts';
import { cellsPerSearch, describeJob, mayAnneal, mostStates } from '../maximize/question.ts';
import { kindOf } from '../model/kind.ts';
import { lanesOf, tilesIn } from '../model/level.ts';
import type { Puzzle } from '../model/puzzle.ts';
import { countWalls } from '../model/towers.ts';
import { formatNumber } from '../words.ts';

// These are estimates, from the peak memory of the command at 500×500 and 8×31250.
/** A thread's copies of the board, its paths, and the garbage that it makes of them. */
const BYTES_PER_CELL = 100;
const BYTES_PER_OPEN_CELL = 450;
/** On a level, two annealers each keep a distance field for every lane and tile, of two numbers a cell. */
const BYTES_PER_FIELD_CELL = 16;
/** Each further leg may walk half of the board, and a thread holds a few routes at a time. */
const BYTES_PER_LEG_CELL = 12;
/** A state takes 12 bytes in an evaluator's queue, and a thread has a few evaluators at work. */
const BYTES_PER_STATE = 45;
/** A worker thread loads the program again, into a heap of its own. */
const BYTES_PER_WORKER = 50e6;

// These are judgements.
/** With less than this for a thread's tables, little but the first maze would be found. */
const LEAST_TABLE_BYTES = 10e6;
/** A search of this many states takes some tens of milliseconds, which no one will notice. */
const MOST_STATES_ON_MAIN_THREAD = 500_000;

export interface ThreadPlan {
  readonly threadCount: number;
  /** The bytes left for the tables of all the threads. */
  readonly memory: number;
}

/** As many of the `wanted` threads as fit in `memory` bytes. Refuses a job if none does. */
export function planThreads(puzzle: Puzzle, memory: number, wanted: number): ThreadPlan {
  const cells = puzzle.walls.length;
  const { level } = puzzle;
  const legs = lanesOf(level).flatMap(({ targets }) => targets).length;
  const hasFields = !kindOf(puzzle).isClassic && mayAnneal(puzzle);
  const fields = hasFields ? lanesOf(level).length * tilesIn(level).length : 0;
  const threadBytes =
    cells * fields * BYTES_PER_FIELD_CELL +
    cells * BYTES_PER_CELL +
    cells * (legs - 1) * BYTES_PER_LEG_CELL +
    (cells - countWalls(puzzle)) * BYTES_PER_OPEN_CELL +
    mostStates(puzzle) * BYTES_PER_STATE;
  const workerBytes = threadBytes + LEAST_TABLE_BYTES + BYTES_PER_WORKER;
  const least = workerBytes - (maySearchOnMainThread(puzzle) ? BYTES_PER_WORKER : 0);
  if (least > memory) {
    const smaller =
      puzzle.rules.against > 0 ? 'fewer breaks or a smaller board' : 'a smaller board';
    throw new InputError(
      `${describeJob(puzzle)} needs about ${megabytes(least)}, over the cap of ${megabytes(memory)}. Use ${smaller}, or raise ${option('memory')}.`,
    );
  }
  const further = Math.floor((memory - least) / workerBytes);
  const threadCount = Math.min(wanted, 1 + further);
  return { threadCount, memory: memory - threadCount * threadBytes };
}

/**
 * Measuring a maze cannot pause. Where that may take long, the main thread must stay out of the
 * search, so that it can answer at the deadline or on Ctrl-C and end the others where they are.
 */
export function maySearchOnMainThread(puzzle: Puzzle): boolean {
  return cellsPerSearch(puzzle) <= MOST_STATES_ON_MAIN_THREAD;
}

function megabytes(bytes: number): string {
  return `${formatNumber(Math.ceil(bytes / 1e6))} MB`;
}

/**
 * Up to these sizes a board is proved in about the time that a second thread takes to warm up. They
 * are judgements, and `npm run bench -- maximize rules` shows a change.
 */
const WIDEST_FOR_ONE_THREAD = 12;

const MOST_CELLS_FOR_ONE_THREAD = 36;

/**
 * This is a judgement. Each thread takes a share of the memory, so more would narrow every beam.
 */
const MOST_DEFAULT_THREADS = 4;

/** How many of the `available` threads are worth starting. */
export function threadCountFor(puzzle: Puzzle, available: number): number {
  const { width, height } = puzzle.level;
  const isQuick = kindOf(puzzle).isInducedPath
    ? Math.min(width, height) <= WIDEST_FOR_ONE_THREAD
    : width * height <= MOST_CELLS_FOR_ONE_THREAD;
  return isQuick ? 1 : clamp(available, 1, MOST_DEFAULT_THREADS);
}
