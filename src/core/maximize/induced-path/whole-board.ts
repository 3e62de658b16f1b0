import type { Steps } from '../../steps.ts';
import { isLengthProved } from '../incumbent.ts';
import { FIRST, type Strategy } from '../portfolio.ts';
import type { SearchSettings } from '../settings.ts';
import { BoardSweeper, deepen } from './board-sweeper.ts';
import { proveWalls, reduceWalls } from './fewest-walls/fewest-walls.ts';
import { lineLength } from './frontier-dp/scan.ts';
import type { InducedPathSearch } from './induced-path-search.ts';

// Unless a comment derives it, each constant here is a judgement.
// `npm run bench -- maximize proofs` shows a change.

/**
 * An open board 20 wide takes this many slots. Up to here, the sweep is the surest way to a maze.
 */
export const SLOTS_FOR_SWEEP_FIRST = 22;
/** An open board 34 wide takes this many. Beyond it, the work is left to the other strategies. */
export const SLOTS_FOR_SWEEP_AT_ALL = 36;
/**
 * On a narrow board the sweep has this much work to itself unless the length is proved sooner, and
 * then this share beside the rest.
 */
const SWEEP_HEAD_START = 1.3e6;
const NARROW_BOARD_SHARE = 4;

/** A narrow first beam gives a maze soon. Faster growth repeats less work, but overshoots more. */
const FIRST_BEAM_WIDTH = 48;
const BEAM_GROWTH = 4;
/** Beams up to this width nearly always find the longest maze, so a proof is tried before a wider one. */
const BEAM_WIDTH_BEFORE_DEEPENING = 2000;

/** The search for the fewest walls takes time quadratic in the cells. */
export const MOST_CELLS_FOR_FEWEST_WALLS = 2500;
/** A candidate costs far more than a state, so until the length is proved its beam is narrower. */
const STATES_PER_CANDIDATE = 12;

/**
 * Sweeps the whole board with ever wider beams and strips. Each sweep may improve the maze, and the
 * lowest score it drops is a bound; once that rules out a longer maze, the length is proved.
 */
export const wholeBoardStrategy: Strategy<InducedPathSearch> = {
  share({ slots, gap }, work) {
    if (slots > SLOTS_FOR_SWEEP_FIRST) return slots > SLOTS_FOR_SWEEP_AT_ALL ? 0 : 1;
    return gap > 0 && work < SWEEP_HEAD_START ? FIRST : NARROW_BOARD_SHARE;
  },
  run: sweepWholeBoard,
};

function* sweepWholeBoard(search: InducedPathSearch): Steps {
  const { settings, wholeBoard } = search;
  const keepTies = wholeBoard.region.indices.length <= MOST_CELLS_FOR_FEWEST_WALLS;
  let sweeper = new BoardSweeper(search, wholeBoard);
  // The other threads go on with their beams, in case a longer maze is still to be found.
  let isDeepeningDue = keepTies && search.isProver;

  for (let beamWidth of beamWidths(settings, () => sweeper.widestBeam)) {
    if (isDeepeningDue && beamWidth > BEAM_WIDTH_BEFORE_DEEPENING) {
      isDeepeningDue = false;
      sweeper = yield* deepen(search, sweeper);
      // Only a sweep that drops nothing can prove the walls, and narrower ones are left to the other threads.
      if (settings.threadCount > 1 && isLengthProved(search.incumbent)) beamWidth = Infinity;
    }
    yield* sweeper.prepare(beamWidth);
    // Without ties only a longer path is wanted, and by parity that has at least 2 more cells.
    const leastCells = search.bestScore + (keepTies ? 0 : 2);
    const { solutions, lowestDropped } = yield* sweeper.sweep({ beamWidth, leastCells, keepTies });

    if (!keepTies && isLengthProved(search.incumbent)) return;
    if (keepTies && solutions?.cells === search.bestScore) {
      const stageSize = lineLength(sweeper.scan);
      if (lowestDropped > solutions.waste) return yield* proveWalls(search, solutions, stageSize);
      const candidates = Math.ceil(Math.min(beamWidth, sweeper.widestBeam) / STATES_PER_CANDIDATE);
      yield* reduceWalls(search, solutions, stageSize, candidates);
    }
    if (beamWidth === Infinity) return;
  }
}

/** This thread's beam widths. Those of the threads interleave, so together they reach a wide one sooner. */
function* beamWidths(
  { threadIndex, threadCount }: SearchSettings,
  widest: () => number,
): Generator<number> {
  for (
    let beamWidth = FIRST_BEAM_WIDTH * BEAM_GROWTH ** (threadIndex / threadCount);
    beamWidth < widest() / 2;
    beamWidth *= BEAM_GROWTH
  ) {
    yield Math.round(beamWidth);
  }
  yield widest();
}

/** This is a judgement, and the first mazes in `npm run bench -- maximize` show a change. */
const LEAST_ROCK = 0.004;

/** Whether a board is too wide to sweep, and has so much rock that its waste lies everywhere. */
export function isCluttered({ box, usableCells }: InducedPathSearch): boolean {
  return (
    usableCells < box.width * box.height * (1 - LEAST_ROCK) &&
    // A line of an open board takes its length in slots, plus two.
    Math.min(box.width, box.height) + 2 > SLOTS_FOR_SWEEP_AT_ALL
  );
}
