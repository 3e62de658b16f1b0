import { shortestRoute } from '../../solve/solve.ts';
import { type Maze } from '../../maze/maze.ts';
import { type Steps } from '../../steps.ts';
import { spotOf } from '../field.ts';
import { type Contest, WORK_PER_STEP } from './contest.ts';
import { Rope } from './rope.ts';
import { offerThinned } from './trim.ts';

const LOOKS_PER_WORK = 60;
const LONGEST_CUT = 10;
/** Where a rope has just grown it is likely to grow again, so the next tries stay near. */
const [NEAR, TRIES_NEAR] = [8, 30];
const [FIRST_SHRINKING, LAST_SHRINKING] = [0.02, 0.002];
const WANDERING = 5;
const WORK_PER_CELL = 1000;
const MOST_FIRST_WORK = 5e6;
/** On a board up to this size, every new length is measured. */
const MOST_SPOTS_WATCHED = 1000;
const WORK_BETWEEN_OFFERS_PER_SPOT = 30;

/** Grows ropes again and again: from a straight one, and from the best maze so far in turn. */
export function* coilInRounds(contest: Contest): Steps {
  const { board, free, random, settings } = contest;
  const side = Math.sqrt(free.length);
  for (let work = Math.min(free.length * WORK_PER_CELL, MOST_FIRST_WORK); ; work *= 1.1) {
    // Slack costs the walker's length once, and lets the whole rope pack tighter.
    const slack =
      ((0.6 + random.fraction()) * Math.min(side, 10 * Math.sqrt(side))) / settings.breaks;
    yield* coil(contest, yield* pathThrough(contest, board), work, slack / 8, slack);
    const best = yield* pathThrough(contest, contest.standing.maze);
    const ownSlack = (best.length - contest.bestCells) / settings.breaks;
    yield* coil(
      contest,
      best,
      free.length > MOST_SPOTS_WATCHED ? work : work / 4,
      ownSlack,
      ownSlack,
    );
  }
}

function* pathThrough({ field }: Contest, maze: Maze): Steps<Int32Array> {
  const route = (yield* shortestRoute(maze, 0)) ?? new Int32Array(0);
  return route.map((cell) => spotOf(field, cell));
}

/** Anneals a rope while its slack is let out. */
function* coil(
  contest: Contest,
  path: Int32Array,
  work: number,
  firstSlack: number,
  lastSlack: number,
): Steps {
  const { field, random, walker, settings } = contest;
  const rope = new Rope(field, settings.breaks, path, random);
  const spots = field.rock.length;
  // A small rope has time to wander, and half the time needs to.
  const heat = spots <= MOST_SPOTS_WATCHED && random.below(2) === 0 ? WANDERING : 1;
  let unoffered: Uint8Array | null = null;
  let [bestCells, focus, triesNear, sinceOffer] = [0, 0, 0, 0];
  const measure = (): void => {
    if (rope.length <= bestCells) return;
    const layout = contest.layoutRound(rope.path.subarray(0, rope.length));
    const cells = walker.length(layout);
    if (cells > bestCells) [unoffered, bestCells] = [layout, cells];
  };

  for (let done = 0; done < work;) {
    const share = done / work;
    rope.slack = Math.round(firstSlack + (lastSlack - firstSlack) * Math.min(1, 1.3 * share));
    const shrinking = heat * FIRST_SHRINKING * (LAST_SHRINKING / FIRST_SHRINKING) ** share;
    const hopeful = contest.bestCells + rope.slack * settings.breaks - 4;
    let longest = spots <= MOST_SPOTS_WATCHED ? Math.max(rope.length, hopeful) : Infinity;
    for (rope.looks = 0; rope.looks < WORK_PER_STEP * LOOKS_PER_WORK;) {
      const cells = 1 + random.below(LONGEST_CUT);
      const centre =
        triesNear-- > 0 ? focus + random.below(2 * NEAR + 1) - NEAR : random.below(rope.length);
      const roll = random.fraction();
      const gain = roll < shrinking ? -2 : roll < 0.5 ? 0 : roll < 0.9 ? 2 : 4;
      if (!rope.bend(centre - (cells >> 1), cells, gain) || gain <= 0) continue;
      focus = centre;
      triesNear = TRIES_NEAR;
      if (rope.length > longest) measure();
      longest = Math.max(longest, rope.length);
    }
    const isDue =
      (sinceOffer += WORK_PER_STEP) >=
        Math.min(WORK_BETWEEN_OFFERS_PER_SPOT * spots, Math.max(spots, done / 2)) ||
      done + WORK_PER_STEP >= work;
    if (isDue || spots <= MOST_SPOTS_WATCHED) measure();
    done += WORK_PER_STEP;
    contest.activity = { task: 'rope', box: null };
    yield WORK_PER_STEP + walker.takeWork();
    if (!isDue) continue;
    if (unoffered && bestCells >= contest.bestCells) yield* offerThinned(contest, unoffered);
    [unoffered, sinceOffer] = [null, 0];
  }
}
