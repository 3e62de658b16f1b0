import { assert } from '../errors.ts';
import { type Box } from '../model/geometry.ts';
import { countWalls } from '../model/maze.ts';
import { type Puzzle, type Rules } from '../model/puzzle.ts';
import { Random } from '../random.ts';
import { scoredRoute } from '../route/find-route.ts';
import { finish } from '../steps.ts';
import { withParity } from './bounds/parity.ts';
import { type Argument, combine, type Incumbent } from './incumbent.ts';
import { type Recorder } from './recorder.ts';
import { type SearchSettings } from './settings.ts';

/** What the search is doing, and where on the board. */
export interface Activity {
  readonly task:
    | 'grow'
    | 'detour'
    | 'sweep'
    | 'stripes'
    | 'window'
    | 'walls'
    | 'bound'
    | 'ring'
    | 'anneal'
    | 'path'
    | 'branch'
    | 'backtrack';
  readonly box: Box | null;
  /** The part of the board that a sweep has crossed. */
  readonly covered?: Box;
  /** The cells of a path that is being tried. */
  readonly trial?: Int32Array;
}

/**
 * A thread's seed is `seed * MOST_THREADS + threadIndex`, so up to this many threads all differ.
 */
export const MOST_THREADS = 64;

/** What the strategies of one thread share. Every maze and every bound comes through here. */
export class SearchContext {
  /** Its walls stay, and are not counted. */
  readonly puzzle: Puzzle;
  readonly rules: Rules;
  readonly settings: SearchSettings;
  readonly random: Random;
  incumbent: Incumbent;
  /** It is there only while someone watches the search. */
  recorder: Recorder | null = null;
  private latestActivity: Activity = { task: 'bound', box: null };
  private readonly ownWalls: number;

  constructor(puzzle: Puzzle, incumbent: Incumbent, settings: SearchSettings) {
    assert(settings.threadIndex < MOST_THREADS, 'each thread has a seed of its own');
    this.puzzle = puzzle;
    this.rules = puzzle.rules;
    this.incumbent = incumbent;
    this.settings = settings;
    this.random = new Random(settings.seed * MOST_THREADS + settings.threadIndex);
    this.ownWalls = countWalls(puzzle);
  }

  get activity(): Activity {
    return this.latestActivity;
  }

  /** What the search is doing. A strategy sets it for each piece of its work, and may repeat an activity. */
  set activity(activity: Activity) {
    this.latestActivity = activity;
    this.recorder?.noteActivity(activity, this.incumbent);
  }

  /** On a weighted level, this is the route's score. */
  get bestCells(): number {
    return this.incumbent.route.score;
  }

  /** How many cells the best maze may be short of the best possible. */
  get gap(): number {
    return this.incumbent.upperBound - this.bestCells;
  }

  /** Takes in what another thread has found. */
  merge(news: Incumbent): void {
    this.adopt(news);
  }

  /**
   * Keeps these walls if they make the best maze so far. No claim is taken on trust: the solver
   * measures them.
   */
  offerWalls(walls: Uint8Array): void {
    const route = finish(scoredRoute({ ...this.puzzle, walls }));
    assert(route, 'a maze on offer has a route without a break');
    const added = (countWalls({ walls }) - this.ownWalls) / this.rules.footprint ** 2;
    assert(added <= (this.rules.budget ?? Infinity), 'a maze on offer keeps to the budget');
    this.adopt({ ...this.incumbent, walls, route, added });
  }

  /** Records that no route has more than `cells` cells. */
  proveAtMost(cells: number, argument: Argument): void {
    if (cells >= this.incumbent.upperBound) return;
    const upperBound = withParity(this.puzzle, cells);
    this.adopt({ ...this.incumbent, upperBound, argument });
  }

  /** Records that no longest maze adds fewer walls. */
  proveWallsAtLeast(wallBound: number): void {
    if (wallBound > this.incumbent.wallBound) this.incumbent = { ...this.incumbent, wallBound };
  }

  private adopt(news: Incumbent): void {
    const before = this.incumbent;
    this.incumbent = combine(before, news);
    this.recorder?.noteChange(before, this.incumbent);
  }
}
