import { clamp } from '../arrays.ts';
import { InputError, requireWhole } from '../errors.ts';
import { MAX_MAXIMIZE_CELLS } from '../maze/limits.ts';
import { type Maze } from '../maze/maze.ts';
import { shortestRoute } from '../solve/solve.ts';
import { finish, type Steps } from '../steps.ts';
import { figure } from '../words.ts';
import { type Activity, type Ledger, type SearchSettings, withParity } from './ledger.ts';
import { longestRoute } from './plan.ts';
import { arePlain, PLAIN_RULES, type Rules } from './rules.ts';
import { Search } from './search.ts';
import { areWallsProved, type Standing } from './standing.ts';

const WIDEST_FOR_ONE_SEAT = 12;
const MOST_CELLS_FOR_ONE_SEAT = 36;
const MOST_DEFAULT_SEATS = 4;
export const DEFAULT_SECONDS = 2;
export const DEFAULT_SETTINGS: SearchSettings = {
  ...PLAIN_RULES,
  method: 'best',
  seed: 1,
  seat: 0,
  seats: 1,
  memory: 400e6,
};

/** The board as it is, under the plain waste bound. Refuses a board that cannot be maximized. */
export function firstStanding(board: Maze, { breaks, budget }: Rules = PLAIN_RULES): Standing {
  if (budget !== null) requireWhole('The budget', budget);
  const { width, height } = board;
  if (width * height > MAX_MAXIMIZE_CELLS) {
    throw new InputError(
      `A ${width}×${height} board is over Maximize's limit of ${figure(MAX_MAXIMIZE_CELLS)} cells (500×500).`,
    );
  }
  const unbroken = finish(shortestRoute(board, 0));
  const route = unbroken && breaks !== 0 ? finish(shortestRoute(board, breaks)) : unbroken;
  if (!route) {
    throw new InputError(
      'The start and the goal are already cut off from each other. Erase a wall to open a route, then maximize.',
    );
  }
  // No wall can come between ends that touch.
  const most =
    route.length <= 2 || budget === 0
      ? route.length
      : (2 * width * height + width + height - 1) / 3;
  const upperBound = withParity(board, Math.floor(most));
  return { maze: board, route, walls: 0, upperBound, wallBound: 0 };
}

/** How many of the `available` threads are worth starting. A narrow board is done before they warm up. */
export function seatsFor({ width, height }: Maze, rules: Rules, available: number): number {
  return (
    arePlain(rules)
      ? Math.min(width, height) <= WIDEST_FOR_ONE_SEAT
      : width * height <= MOST_CELLS_FOR_ONE_SEAT
  )
    ? 1
    : clamp(available, 1, MOST_DEFAULT_SEATS);
}

/** A search that has been set up. */
interface Running {
  readonly ledger: Ledger;
  readonly steps: Steps;
  readonly hear: (news: Standing) => void;
}

/** A way to search. Only the plain one is imported here, so that the page can load the others later. */
export type Engine = (board: Maze, first: Standing, settings: SearchSettings) => Running;

/** An engine for a strategy that works on paths, under the plain rules. */
export function pathEngine(strategy: (search: Search) => Steps): Engine {
  return (board, first, settings) => {
    const search = new Search(board, first, settings);
    return { ledger: search, steps: strategy(search), hear: (news) => search.hear(news) };
  };
}

// Marked pure, so that the page, which needs only this file's settings, leaves the search out.
export const plainEngine: Engine = /* @__PURE__ */ pathEngine(longestRoute);

/** The anytime search for the longest maze. Call `step` for as long as there is time. */
export class Maximizer {
  /** Work done so far. Equal seeds and equal work give equal mazes. */
  work = 0;
  private readonly running: Running;

  /** With `resume`, a standing for the same board and rules, the search goes on from there. */
  constructor(
    engine: Engine,
    board: Maze,
    settings: Partial<SearchSettings> = {},
    resume?: Standing,
  ) {
    const chosen = { ...DEFAULT_SETTINGS, ...settings };
    requireWhole('The seed', chosen.seed);
    this.running = engine(board, resume ?? firstStanding(board, chosen), chosen);
  }

  /** A new object whenever the maze or a bound has improved. */
  get standing(): Standing {
    return this.running.ledger.standing;
  }

  get activity(): Activity {
    return this.running.ledger.activity;
  }

  /** Works for a moment. False once everything is proved or nothing is left to try. */
  step(): boolean {
    if (areWallsProved(this.standing)) return false;
    const step = this.running.steps.next();
    if (step.done) return false;
    this.work += step.value;
    return true;
  }

  /** Steps until `performance.now()` reaches the deadline. False if the search has ended. */
  stepUntil(deadline: number): boolean {
    while (this.step()) if (performance.now() >= deadline) return true;
    return false;
  }

  /** Takes in a standing from another seat. */
  hear(news: Standing): void {
    this.running.hear(news);
  }
}
