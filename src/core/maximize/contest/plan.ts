import { type Steps, together } from '../../steps.ts';
import { isLengthProved, type Standing } from '../standing.ts';
import { type Engine, firstStanding } from '../maximizer.ts';
import { longestRoute } from '../plan.ts';
import { PLAIN_RULES } from '../rules.ts';
import { Search } from '../search.ts';
import { boundByRules } from './bounds.ts';
import { proveByBranching } from './branch.ts';
import { coilInRounds } from './coil.ts';
import { Contest } from './contest.ts';
import { annealInRounds } from './population.ts';
import { offerThinned, shedSpareWalls } from './trim.ts';

/** Branching can hope to finish within these. */
const MOST_FREE_FOR_PROOF = 48;
const MOST_BUDGET_FOR_PROOF = 6;
/** Past this, barriers pay sooner than a rope can fill the board. */
const MOST_FREE_FOR_ROPES_FIRST = 20_000;
/** The plain search goes on finding ways to save a few walls. */
const NEARLY_COVERED = 0.9;

/** The search under a budget or against breaks. The plain search runs inside it. */
export const contestEngine: Engine = (board, first, settings) => {
  const contest = new Contest(board, first, settings);
  const plain = new Search(board, firstStanding(board), { ...settings, ...PLAIN_RULES });
  const hear = (news: Standing): void => {
    contest.hear(news);
    // The maze is a plain one too, but bounds that rest on a budget do not carry over.
    const { upperBound, wallBound } = plain.standing;
    if (settings.breaks === 0 && news.route.length >= plain.bestCells)
      plain.hear({ ...news, upperBound, wallBound });
  };
  return { ledger: contest, steps: longestUnderRules(contest, plain), hear };
};

/** Shares the work among the strategies for a budget, for breaks, or for both. `plain` knows of neither. */
function* longestUnderRules(contest: Contest, plain: Search): Steps {
  const { board, settings, free, budget } = contest;
  contest.proveAtMost(
    boundByRules(board, settings, contest.walker.unbrokenLength(contest.field.rock)),
  );
  const hasBreaks = settings.breaks > 0;
  const isSmall = free.length <= MOST_FREE_FOR_PROOF || budget <= MOST_BUDGET_FOR_PROOF;
  const isLarge = free.length > MOST_FREE_FOR_ROPES_FIRST;
  const covers = (): boolean => !hasBreaks && budget >= NEARLY_COVERED * plain.standing.walls;
  const isTight = (): boolean =>
    contest.standing.walls >= NEARLY_COVERED * budget || budget < free.length / 3;
  const unlessProved = (share: number): number =>
    isLengthProved(contest.standing) ? share / 20 : share;

  const parts: Parameters<typeof together> = [
    [followPlain(contest, plain), () => (covers() ? (plain.standing.walls > 0 ? 200 : 10) : 0.4)],
    [annealInRounds(contest), () => unlessProved(!hasBreaks || isTight() || isLarge ? 10 : 1.5)],
    [shedSpareWalls(contest), 2],
  ];
  if (hasBreaks) parts.push([coilInRounds(contest), () => unlessProved(isTight() ? 1 : 10)]);
  if (settings.seat === 0) parts.unshift([proveByBranching(contest), isSmall ? 20 : 0.2]);
  yield* together(...parts);
}

/** No rule makes a maze longer, so the plain search's bounds hold here, and its mazes are worth a try. */
function* followPlain(contest: Contest, plain: Search): Steps {
  let seen: Standing = plain.standing;
  const steps = longestRoute(plain);
  for (let isDone = false; !isDone;) {
    const step = steps.next();
    isDone = step.done ?? false;
    contest.activity = plain.activity;
    const { standing } = plain;
    if (standing !== seen) yield* takeIn(contest, plain, standing.maze !== seen.maze);
    seen = standing;
    if (isLengthProved(standing) && standing.walls <= standing.wallBound) return;
    yield step.value ?? 0;
  }
}

function* takeIn(contest: Contest, plain: Search, isNewMaze: boolean): Steps {
  const { maze, route, walls, upperBound, wallBound } = plain.standing;
  const hasBreaks = contest.settings.breaks > 0;
  contest.proveAtMost(wallBound > contest.budget ? upperBound - 1 : upperBound);
  if (isNewMaze && !hasBreaks && walls <= contest.budget) contest.offerMaze(maze);
  else if (isNewMaze && route.length > contest.bestCells)
    yield* offerThinned(contest, contest.layoutRound(plain.bestPath()));
  if (!hasBreaks && contest.bestCells >= upperBound) contest.proveWallsAtLeast(wallBound);
}
