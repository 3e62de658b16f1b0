import { assert } from '../errors.ts';
import { type Kind, kindOf } from '../model/kind.ts';
import type { Puzzle, Rules } from '../model/puzzle.ts';
import { countWalls } from '../model/towers.ts';
import { Random } from '../random.ts';
import { scoredRoute } from '../route/find-route.ts';
import { finish, type Steps } from '../steps.ts';
import { withParity } from './bounds.ts';
import { combine, type Evidence, type Incumbent } from './incumbent.ts';
import type { Activity, Recorder } from './recorder.ts';
import { MOST_THREADS, type SearchSettings } from './settings.ts';

/** What the strategies of one thread share. Every maze and every bound comes through here. */
export class SearchContext {
  /** Its walls stay, and are not counted. */
  readonly puzzle: Puzzle;
  readonly rules: Rules;
  readonly kind: Kind;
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
    this.kind = kindOf(puzzle);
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

  get bestScore(): number {
    return this.incumbent.route.score;
  }

  /** How many cells the best maze may be short of the best possible. */
  get gap(): number {
    return this.incumbent.upperBound - this.bestScore;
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
    assert(finish(this.tryWalls(walls)), 'a maze on offer has a route without a break');
  }

  /** The same for walls that nothing has measured yet. False if they leave no route. */
  *tryWalls(walls: Uint8Array): Steps<boolean> {
    const route = yield* scoredRoute({ ...this.puzzle, walls });
    if (!route) return false;
    const added = (countWalls({ walls }) - this.ownWalls) / this.rules.footprint ** 2;
    assert(added <= (this.rules.budget ?? Infinity), 'a maze on offer keeps to the budget');
    this.adopt({ ...this.incumbent, walls, route, added });
    return true;
  }

  /**
   * Stops the run if a search has met a maze that is better than the best one here. It has then
   * lost its witness, and no result of the run can be trusted.
   */
  requireWitness(score: number, added = Infinity): void {
    assert(
      (this.bestScore - score || added - this.incumbent.added) >= 0,
      'every better maze that a search meets is kept',
    );
  }

  /** Records that no route scores more. The figure must come from the argument, never from the best maze. */
  proveAtMost(score: number, lengthEvidence: Evidence): void {
    if (score >= this.incumbent.upperBound) return;
    this.adopt({ ...this.incumbent, upperBound: withParity(this.puzzle, score), lengthEvidence });
  }

  /** Records that no longest maze adds fewer walls. */
  proveWallsAtLeast(wallBound: number, wallEvidence: Evidence): void {
    if (wallBound > this.incumbent.wallBound)
      this.adopt({ ...this.incumbent, wallBound, wallEvidence });
  }

  private adopt(news: Incumbent): void {
    const before = this.incumbent;
    this.incumbent = combine(before, news);
    this.recorder?.noteChange(before, this.incumbent);
  }
}
