import { type Maze } from '../../model/maze.ts';
import { shortestPath } from '../../route/find-route.ts';
import { indexOfCell } from '../../route/padded-grid.ts';
import { type Steps } from '../../steps.ts';
import { type Strategy } from '../strategy.ts';
import { hasClassicLevel, type InterdictionSearch, WORK_PER_STEP } from './interdiction-search.ts';
import { SlackPath } from './slack-path.ts';
import { offerThinned } from './thinning.ts';

const LOOKS_PER_WORK = 60;
const LONGEST_CUT = 10;
/** Where a slackPath has just grown it is likely to grow again, so the next tries stay near. */
const [NEAR, TRIES_NEAR] = [8, 30];
const [FIRST_SHRINKING, LAST_SHRINKING] = [0.02, 0.002];
const WANDERING = 5;
const WORK_PER_CELL = 1000;
const MOST_FIRST_WORK = 5e6;
/** On a board up to this size, every new length is measured. */
const MOST_CELLS_WATCHED = 1000;
const WORK_BETWEEN_OFFERS_PER_CELL = 30;

/** Against breaks, grows a path again and again: from a straight one, and from the best maze so far in turn. */
export const pathAnnealingStrategy: Strategy<InterdictionSearch> = {
  supports: (puzzle) => hasClassicLevel(puzzle) && puzzle.rules.against > 0,
  share: (search) => search.unlessProved(search.isBudgetTight ? 1 : 10),
  run: annealPathInRounds,
};

function* annealPathInRounds(search: InterdictionSearch): Steps {
  const { board, free, random, rules } = search;
  const side = Math.sqrt(free.length);
  for (let work = Math.min(free.length * WORK_PER_CELL, MOST_FIRST_WORK); ; work *= 1.1) {
    // Slack costs the walker's length once, and lets the whole slackPath pack tighter.
    const slack =
      ((0.6 + random.fraction()) * Math.min(side, 10 * Math.sqrt(side))) / rules.against;
    yield* annealPath(search, yield* pathThrough(search, board), work, slack / 8, slack);
    const best = yield* pathThrough(search, search.bestMaze());
    const ownSlack = (best.length - search.bestCells) / rules.against;
    yield* annealPath(
      search,
      best,
      free.length > MOST_CELLS_WATCHED ? work : work / 4,
      ownSlack,
      ownSlack,
    );
  }
}

function* pathThrough({ grid }: InterdictionSearch, maze: Maze): Steps<Int32Array> {
  const route = (yield* shortestPath(maze, 0)) ?? new Int32Array(0);
  return route.map((cell) => indexOfCell(grid, cell));
}

/** Anneals a slackPath while its slack is let out. */
function* annealPath(
  search: InterdictionSearch,
  path: Int32Array,
  work: number,
  firstSlack: number,
  lastSlack: number,
): Steps {
  const { grid, random, rules } = search;
  const slackPath = new SlackPath(grid, rules.against, path, random);
  const size = grid.rock.length;
  // On small boards, half of the runs start hotter, to escape the first path's shape.
  const heat = size <= MOST_CELLS_WATCHED && random.below(2) === 0 ? WANDERING : 1;
  let unoffered: Uint8Array | null = null;
  let [bestCells, focus, triesNear, sinceOffer] = [0, 0, 0, 0];
  const measure = (): void => {
    if (slackPath.length <= bestCells) return;
    const layout = search.layoutRound(slackPath.path.subarray(0, slackPath.length));
    const cells = search.measure(layout);
    if (cells > bestCells) [unoffered, bestCells] = [layout, cells];
  };

  for (let done = 0; done < work;) {
    const share = done / work;
    slackPath.slack = Math.round(firstSlack + (lastSlack - firstSlack) * Math.min(1, 1.3 * share));
    const shrinking = heat * FIRST_SHRINKING * (LAST_SHRINKING / FIRST_SHRINKING) ** share;
    const hopeful = search.bestCells + slackPath.slack * rules.against - 4;
    let longest = size <= MOST_CELLS_WATCHED ? Math.max(slackPath.length, hopeful) : Infinity;
    for (slackPath.looks = 0; slackPath.looks < WORK_PER_STEP * LOOKS_PER_WORK;) {
      const cells = 1 + random.below(LONGEST_CUT);
      const centre =
        triesNear-- > 0
          ? focus + random.below(2 * NEAR + 1) - NEAR
          : random.below(slackPath.length);
      const roll = random.fraction();
      const gain = roll < shrinking ? -2 : roll < 0.5 ? 0 : roll < 0.9 ? 2 : 4;
      if (!slackPath.bend(centre - (cells >> 1), cells, gain) || gain <= 0) continue;
      focus = centre;
      triesNear = TRIES_NEAR;
      if (slackPath.length > longest) measure();
      longest = Math.max(longest, slackPath.length);
    }
    const isDue =
      (sinceOffer += WORK_PER_STEP) >=
        Math.min(WORK_BETWEEN_OFFERS_PER_CELL * size, Math.max(size, done / 2)) ||
      done + WORK_PER_STEP >= work;
    if (isDue || size <= MOST_CELLS_WATCHED) measure();
    done += WORK_PER_STEP;
    search.activity = { task: 'path', box: null };
    yield WORK_PER_STEP + search.takeWork();
    if (!isDue) continue;
    if (unoffered && bestCells >= search.bestCells) yield* offerThinned(search, unoffered);
    [unoffered, sinceOffer] = [null, 0];
  }
}
