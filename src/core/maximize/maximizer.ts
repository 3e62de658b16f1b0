import { type Puzzle } from '../model/puzzle.ts';
import { firstIncumbent } from './first-incumbent.ts';
import { areWallsProved, type Incumbent } from './incumbent.ts';
import { checkSupported, type StartedSearch, startSearch } from './portfolio.ts';
import { type Recorder } from './recorder.ts';
import { type Activity } from './search-context.ts';
import { DEFAULT_SETTINGS, type SearchSettings } from './settings.ts';

/** The anytime search for the longest maze. Call `step` for as long as there is time. */
export class Maximizer {
  /** Work done so far. Equal seeds and equal work give equal mazes. */
  work = 0;
  private readonly search: StartedSearch;

  /** The puzzle's walls stay. With `resume`, an incumbent for the same puzzle, the search goes on from there. */
  constructor(puzzle: Puzzle, settings: Partial<SearchSettings> = {}, resume?: Incumbent) {
    const chosen = { ...DEFAULT_SETTINGS, ...settings };
    checkSupported(puzzle, chosen.method);
    this.search = startSearch(puzzle, resume ?? firstIncumbent(puzzle), chosen);
  }

  /** A new object whenever the maze or a bound has improved. */
  get incumbent(): Incumbent {
    return this.search.context.incumbent;
  }

  get activity(): Activity {
    return this.search.context.activity;
  }

  /** Tells a recorder of all that the search does from now on. What it finds stays the same. */
  recordTo(recorder: Recorder): void {
    this.search.context.recorder = recorder;
  }

  /** Works for a moment. False once everything is proved or nothing is left to try. */
  step(): boolean {
    if (areWallsProved(this.incumbent)) return false;
    const step = this.search.steps.next();
    if (step.done) return false;
    this.work += step.value;
    return true;
  }

  /** Steps until `performance.now()` reaches the deadline. False once the search has ended, or done `workLimit`. */
  stepUntil(deadline: number, workLimit = Infinity): boolean {
    while (this.work < workLimit && this.step()) if (performance.now() >= deadline) return true;
    return false;
  }

  /** Takes in what another thread has found. */
  merge(news: Incumbent): void {
    this.search.context.merge(news);
  }
}
