// How a solution's time grows with the maze, and whether that is too fast for the judge's largest.
// Times are compared with a right solution's in the same runner, so the speed of the machine cancels out.
import { emptyMaze } from '../model/maze.ts';
import { cellsIn, type Examiner, ranOut, type Trial } from './examiner.ts';
import { type TestCase } from './judges.ts';
import { type Family, lattice, mostStates, statesAt, statesOf } from './ladder.ts';

/** Every judge allows a case at least this long, in any language. */
const LEAST_ALLOWED_MS = 2000;
/** A shorter time may be all noise, such as a pause to collect garbage. */
const LEAST_TELLING_MS = 100;
/** A busy machine and a full cache can make each state this many times dearer, so that much growth is forgiven. */
const NOISE = 4;
const CLOCK_STEP_MS = 1;
/** The time to start varies by about this share of itself. */
const START_JITTER = 0.25;
const MOST_CELLS_OF_NO_WORK = 16;
/** The reference runs on each of these until its time stands out from the noise. */
const REFERENCE_SIDES = [100, 250, 600];
const LEAST_REFERENCE_MS = 20;

/** A case that takes this many times as long as expected is in an endless loop, or as good as one. */
export const ENDLESS_SLOWDOWN = 20;
/** On a larger maze, the shape alone can make a fair method that much slower. */
const MOST_FAMILIAR_CELLS = 20 * 20;

/** A solution's times on the rungs of the ladder. */
export class GrowthRecord {
  /** By family, the smallest maze first. */
  readonly rungs = new Map<Family, Trial[]>();
  /** What the reference takes for each state. It is 0 until that is measured. */
  msPerState = 0;
  /** The usual time on a maze that takes no work. */
  readonly startMs: number;
  private readonly examiner: Examiner;

  constructor(examiner: Examiner) {
    const times = examiner.trials
      .filter((trial) => cellsIn(trial) <= MOST_CELLS_OF_NO_WORK && !ranOut(trial))
      .map(({ ms }) => ms);
    this.examiner = examiner;
    this.startMs = times.sort((a, b) => a - b).at(times.length >> 1) ?? 0;
  }

  /** A second run on a maze takes the place of the first if it was quicker. */
  add(family: Family, trial: Trial): void {
    const rungs = this.rungs.get(family) ?? [];
    const last = rungs.at(-1);
    if (last?.testCase !== trial.testCase) rungs.push(trial);
    else if (trial.ms < last.ms) rungs[rungs.length - 1] = trial;
    this.rungs.set(family, rungs);
  }

  /** Of all its measurements the slowest is kept, in case the machine has become busy. */
  async measureReference(): Promise<void> {
    const quicker = async (testCase: TestCase): Promise<number> =>
      Math.min(
        await this.examiner.timeReference(testCase),
        await this.examiner.timeReference(testCase),
      );
    const startMs = await quicker({ maze: emptyMaze(2, 2), breaks: 1 });
    for (const side of REFERENCE_SIDES) {
      const testCase = { maze: lattice(side), breaks: 1 };
      const ms = Math.max(CLOCK_STEP_MS, (await quicker(testCase)) - startMs);
      if (ms < Math.max(LEAST_REFERENCE_MS, startMs) && side !== REFERENCE_SIDES.at(-1)) continue;
      this.msPerState = Math.max(this.msPerState, ms / statesOf(testCase));
      return;
    }
  }

  workMs({ ms }: Trial): number {
    return Math.max(0, ms - this.startMs);
  }

  /** The time for a case of so many states, if each is as dear as on the worst of the top rungs. */
  expectedMs(states: number): number {
    const tops = [...this.rungs.values()].map((rungs) => rungs[rungs.length - 1]);
    // On a lower rung the noise would be taken for work.
    const side = Math.max(...tops.map(({ testCase }) => testCase.maze.width));
    const telling = tops.filter((top) => 2 * top.testCase.maze.width >= side || ranOut(top));
    const rate = Math.max(
      this.msPerState,
      ...telling.map((top) => this.workMs(top) / statesOf(top.testCase)),
    );
    return this.startMs + states * rate;
  }

  /** Code that takes longer on any case is too slow. */
  get allowedMs(): number {
    const { judge } = this.examiner;
    return Math.max(LEAST_ALLOWED_MS, judge.allowance * this.msPerState * mostStates(judge));
  }

  /** How long to wait for an answer before the code is to blame. On a size that it has shown to be quick on, that is soon. */
  patienceMs(testCase: TestCase): number {
    const cells = testCase.maze.walls.length;
    const isFamiliar =
      cells <= MOST_FAMILIAR_CELLS &&
      [...this.rungs.keys()].some((family) => cellsIn(this.topOf(family)) >= cells);
    return Math.min(
      this.allowedMs,
      isFamiliar ? ENDLESS_SLOWDOWN * this.expectedMs(statesOf(testCase)) : Infinity,
    );
  }

  /** The family that would take longest at the judge's largest size. */
  worstFamily(): Family | null {
    const msOf = (family: Family): number =>
      Math.max(this.leastMsAtLargest(family), this.workMs(this.topOf(family)));
    return [...this.rungs.keys()].sort((a, b) => msOf(b) - msOf(a)).at(0) ?? null;
  }

  topOf(family: Family): Trial {
    const rungs = this.rungs.get(family) ?? [];
    return rungs[rungs.length - 1];
  }

  isTooSlow(family: Family): boolean {
    return this.leastMsAtLargest(family) > this.allowedMs;
  }

  /**
   * A low estimate of the time on the family's largest maze, or 0 if the times so far tell nothing.
   * The time grows at least in step with the states. It grows by a higher power of them if the top
   * rung shows that against a lower one, even with all noise counted in the solution's favour.
   */
  private leastMsAtLargest(family: Family): number {
    const { judge } = this.examiner;
    const top = this.topOf(family);
    const [states, topMs] = [statesOf(top.testCase), top.ms - 2 * this.startMs];
    if (topMs < Math.max(LEAST_TELLING_MS, this.startMs)) return 0;
    const powers = (this.rungs.get(family) ?? []).slice(0, -1).map((lower) => {
      const lowerMs = this.workMs(lower) + CLOCK_STEP_MS + START_JITTER * this.startMs;
      return Math.log(topMs / lowerMs / NOISE) / Math.log(states / statesOf(lower.testCase));
    });
    return topMs * (statesAt(judge, family, judge.mostSide) / states) ** Math.max(1, ...powers);
  }
}
