import { type Maze, mazeOf } from '../../../model/maze.ts';
import { shortestPath } from '../../../route/find-route.ts';
import { indexOfCell } from '../../../route/padded-grid.ts';
import type { Steps } from '../../../steps.ts';
import type { Strategy } from '../../portfolio.ts';
import { type PlacementSearch, WORK_PER_STEP } from '../placement-search.ts';
import { offerThinned } from '../thinning.ts';
import { SlackPath } from './slack-path.ts';

// These are judgements, and the rows with breaks in `npm run bench -- rules` show a change.

/** A path with all else walled takes many walls, so it gets less work when the budget is tight. */
const SHARE = 10;
const SHARE_ON_TIGHT_BUDGET = 1;
/** An estimate of the cells that `SlackPath` reads in the time of one unit of work. */
const READS_PER_WORK = 60;

/** A run's work. Longer runs pack the path better, and shorter ones try more shapes. */
const WORK_PER_CELL = 1000;
const MOST_FIRST_WORK = 5e6;
const WORK_GROWTH = 1.1;
/** On a small board, a run from the best maze gets this share of the work of a fresh one. */
const SMALL_BOARD_POLISH = 1 / 4;

/**
 * Slack packs the whole path tighter, and shortens the walker's route only once for each break. A
 * run aims at the board's side, or on a large board a multiple of its root, times a random factor.
 */
const SLACK_PER_ROOT_OF_SIDE = 10;
const LEAST_SLACK_FACTOR = 0.6;
/** A fresh run starts with this share of its slack, and has it all after 1 / 1.3 of its work. */
const FIRST_SLACK_SHARE = 1 / 8;
const SLACK_PACE = 1.3;

/** A try replaces up to this many cells. */
const LONGEST_CUT = 10;
/** Where the path has just grown it is likely to grow again, so the next tries stay near. */
const NEAR = 8;
const TRIES_NEAR = 30;
/** The chance that a try shortens the path acts as the temperature, and falls during a run. */
const FIRST_SHRINK_CHANCE = 0.02;
const LAST_SHRINK_CHANCE = 0.002;
const HOT_START_FACTOR = 5;
/** These are the chances that a try gains at most 0 cells, and at most 2. The rest gain 4. */
const CHANCE_UP_TO_0 = 0.5;
const CHANCE_UP_TO_2 = 0.9;

/**
 * Measuring a small board is cheap, so each new length is measured, once it is this near a record.
 */
const MOST_CELLS_OF_SMALL_BOARD = 1000;
const RECORD_MARGIN = 4;
/** Offering more often shows progress sooner, but thinning takes searches of the whole board. */
const WORK_BETWEEN_OFFERS_PER_CELL = 30;

/**
 * Against breaks, grows a path again and again: from a straight one, and from the best maze so far
 * in turn.
 */
export const pathAnnealingStrategy: Strategy<PlacementSearch> = {
  supports: ({ hasPlainWalls }, { against }) => hasPlainWalls && against > 0,
  share: (search) => search.unlessProved(search.isBudgetTight ? SHARE_ON_TIGHT_BUDGET : SHARE),
  run: annealPathInRounds,
};

function* annealPathInRounds(search: PlacementSearch): Steps {
  const { board, sites, random, rules } = search;
  const side = Math.sqrt(sites.length);
  for (let work = Math.min(sites.length * WORK_PER_CELL, MOST_FIRST_WORK); ; work *= WORK_GROWTH) {
    const slack =
      ((LEAST_SLACK_FACTOR + random.fraction()) *
        Math.min(side, SLACK_PER_ROOT_OF_SIDE * Math.sqrt(side))) /
      rules.against;
    yield* annealPath(
      search,
      yield* pathThrough(search, board),
      work,
      slack * FIRST_SLACK_SHARE,
      slack,
    );
    const best = yield* pathThrough(
      search,
      mazeOf({ ...search.puzzle, walls: search.incumbent.walls }),
    );
    const ownSlack = (best.length - search.bestScore) / rules.against;
    yield* annealPath(
      search,
      best,
      sites.length > MOST_CELLS_OF_SMALL_BOARD ? work : work * SMALL_BOARD_POLISH,
      ownSlack,
      ownSlack,
    );
  }
}

function* pathThrough({ grid }: PlacementSearch, maze: Maze): Steps<Int32Array> {
  const route = (yield* shortestPath(maze, 0)) ?? new Int32Array(0);
  return route.map((cell) => indexOfCell(grid, cell));
}

/** Anneals a path while its slack rises from `firstSlack` to `lastSlack`. */
function* annealPath(
  search: PlacementSearch,
  path: Int32Array,
  work: number,
  firstSlack: number,
  lastSlack: number,
): Steps {
  const { grid, random, rules } = search;
  const slackPath = new SlackPath(grid, rules.against, path, random);
  const size = grid.rock.length;
  const isSmall = size <= MOST_CELLS_OF_SMALL_BOARD;
  // On small boards, half of the runs start hotter, to escape the first path's shape.
  const heat = isSmall && random.below(2) === 0 ? HOT_START_FACTOR : 1;
  let unoffered: Uint8Array | null = null;
  let [bestScore, focus, triesNear, sinceOffer] = [0, 0, 0, 0];
  const measure = (): void => {
    if (slackPath.length <= bestScore) return;
    const layout = search.layoutRound(slackPath.path.subarray(0, slackPath.length));
    const cells = search.measure(layout);
    if (cells > bestScore) [unoffered, bestScore] = [layout, cells];
  };

  for (let done = 0; done < work;) {
    const progress = done / work;
    slackPath.slack = Math.round(
      firstSlack + (lastSlack - firstSlack) * Math.min(1, SLACK_PACE * progress),
    );
    const shrinkChance =
      heat * FIRST_SHRINK_CHANCE * (LAST_SHRINK_CHANCE / FIRST_SHRINK_CHANCE) ** progress;
    const nearRecord = search.bestScore + slackPath.slack * rules.against - RECORD_MARGIN;
    let longest = isSmall ? Math.max(slackPath.length, nearRecord) : Infinity;
    for (slackPath.reads = 0; slackPath.reads < WORK_PER_STEP * READS_PER_WORK;) {
      const cells = 1 + random.below(LONGEST_CUT);
      const centre =
        triesNear-- > 0
          ? focus + random.below(2 * NEAR + 1) - NEAR
          : random.below(slackPath.length);
      const roll = random.fraction();
      const gain =
        roll < shrinkChance ? -2 : roll < CHANCE_UP_TO_0 ? 0 : roll < CHANCE_UP_TO_2 ? 2 : 4;
      if (!slackPath.reroute(centre - (cells >> 1), cells, gain) || gain <= 0) continue;
      focus = centre;
      triesNear = TRIES_NEAR;
      if (slackPath.length > longest) measure();
      longest = Math.max(longest, slackPath.length);
    }
    sinceOffer += WORK_PER_STEP;
    const isDue =
      sinceOffer >= Math.min(WORK_BETWEEN_OFFERS_PER_CELL * size, Math.max(size, done / 2)) ||
      done + WORK_PER_STEP >= work;
    if (isDue || isSmall) measure();
    done += WORK_PER_STEP;
    search.activity = { task: 'path', box: null };
    yield WORK_PER_STEP + search.evaluator.takeWork();
    if (!isDue) continue;
    if (unoffered && bestScore >= search.bestScore) yield* offerThinned(search, unoffered);
    [unoffered, sinceOffer] = [null, 0];
  }
}
