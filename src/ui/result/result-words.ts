import { sameBytes } from '../../core/arrays.ts';
import {
  describeGain,
  hasCost,
  inUnit,
  measureOf,
  type Unit,
} from '../../core/explain/describe.ts';
import { describeIncumbent, describeWalls } from '../../core/maximize/describe.ts';
import { type Incumbent, isLengthProved, usefulBound } from '../../core/maximize/incumbent.ts';
import { changesOf, type Question } from '../../core/maximize/question.ts';
import { kindOf } from '../../core/model/kind.ts';
import { MAX_MAXIMIZE_CELLS } from '../../core/model/limits.ts';
import type { Puzzle } from '../../core/model/puzzle.ts';
import type { Route } from '../../core/route/route.ts';
import { count, formatNumber, listOf, towerNoun } from '../../core/words.ts';
import { editedHistory, type Session } from '../../state/session/session.ts';
import {
  currentAnswer,
  currentSearch,
  type Result,
  routeShown,
  shownOf,
  unitShown,
} from '../../state/session/shown.ts';
import { answerThatDiffers } from '../solve/solve-notes.ts';
import { type ResultWords, routeWords, solveWords, wallsAllowed } from './solve-words.ts';

const SEARCHING: ResultWords = { headline: 'Searching…', sentence: '' };

/** The question that Solve answers. */
export function solveQuestion(puzzle: Puzzle): string {
  const { isWeighted, allowsBreaks } = kindOf(puzzle);
  return allowsBreaks
    ? `What is the ${isWeighted ? 'cheapest' : 'shortest'} route from start to goal, if ${wallsAllowed(puzzle.rules.breaks)} may be broken?`
    : `How ${isWeighted ? 'costly' : 'long'} is the route through this level, leg by leg?`;
}

/** The question that the current mode answers. */
export function describeQuestion(session: Session): string {
  const { puzzle } = editedHistory(session);
  if (session.view.mode === 'solve') return solveQuestion(puzzle);
  const { budget, against, footprint } = puzzle.rules;
  const [shortest, long, longer] = kindOf(puzzle).isWeighted
    ? ['cheapest', 'costly', 'costlier']
    : ['shortest', 'long', 'longer'];
  const [noun, size] = [towerNoun(footprint), footprint > 1 ? ` of ${footprint}×${footprint}` : ''];
  const walls = (budget === null ? `${noun}s` : count(budget, noun)) + size;
  const walker = against > 0 ? `, for a walker who may break ${wallsAllowed(against)}` : '';
  if (session.view.mode === 'play')
    return `Can you make the route ${longer} than the maximizer does, with ${walls}${walker}?`;
  return `Which ${walls} ${budget === 1 ? 'makes' : 'make'} the ${shortest} route as ${long} as possible${walker}?`;
}

export function resultWords(session: Session): ResultWords {
  const { view, solve } = session;
  const unit = unitShown(session);
  if (view.mode === 'solve') {
    if (!solve)
      return { headline: 'Not solved yet', sentence: 'The maze is shown without its answer.' };
    if (!solve.solved) return SEARCHING;
    const { job, answer } = solve.solved;
    const words = solveWords(job.puzzle.level, answer, unit);
    const other = answerThatDiffers(session);
    if (!other || answer.effort?.mistake || answer.effort?.better) return words;
    const {
      best: { route },
      board,
    } = other;
    const sentence = `Solve may break ${wallsAllowed(answer.breaks)}, but Maximize counted ${inUnit(route, measureOf(route), unit)} for a walker who breaks ${wallsAllowed(board.rules.against)}.`;
    return { ...words, sentence };
  }
  const shown = shownOf(session);
  const { puzzle, result } = shown;
  if (puzzle.walls.length > MAX_MAXIMIZE_CELLS)
    return {
      headline: 'Too large',
      sentence: `Maximize takes boards of up to ${formatNumber(MAX_MAXIMIZE_CELLS)} cells (500×500).`,
    };
  // The untouched board is no result.
  if (result?.incumbent.added === 0 && !currentAnswer(session))
    return { ...SEARCHING, sentence: describeBound(result.board, result.incumbent, unit).trim() };
  const route = routeShown(shown);
  return routeWords(
    route,
    unit,
    result ? describeResult(session, result, unit) : describeOwnMaze(session, puzzle, route),
  );
}

function describeOwnMaze(session: Session, puzzle: Puzzle, route: Route | null): string {
  if (!route)
    return `${kindOf(puzzle).isClassic ? 'The goal is cut off, so erase a wall' : 'A walker cannot finish, so open a route'} before you maximize.`;
  if (session.view.mode !== 'play') return 'This is the route through your maze as it is now.';
  const longer = hasCost(route) ? 'costlier' : 'longer';
  const noun = towerNoun(puzzle.rules.footprint);
  const answer = currentAnswer(session);
  if (answer?.scoreToBeat === undefined) {
    return currentSearch(session)?.job
      ? `Place ${noun}s to make the route ${longer}, while the maximizer has its turn.`
      : 'The maximizer was stopped before it had a score.';
  }
  const lead = answer.scoreToBeat - measureOf(route);
  if (lead > 0)
    return `The maximizer leads by ${formatNumber(lead)}, so place or move ${noun}s to make the route ${longer}.`;
  if (lead < 0) return `You have beaten the maximizer by ${formatNumber(-lead)}!`;
  return `You have matched the maximizer${answer.best.upperBound === route.score ? ', and no more is possible' : ''}!`;
}

function describeResult(session: Session, result: Result, unit: Unit): string {
  const { answer, incumbent, board, moment, built, trial } = result;
  const { first, best } = answer;
  const bestLength = inUnit(best.route, measureOf(best.route), unit);
  if (built !== null)
    return `This is the route with ${formatNumber(built)} of ${count(best.added, towerNoun(board.rules.footprint))} built. The whole build gives ${bestLength}.`;
  if (trial)
    return `The dotted line is the longest route so far; the solid one is being tried.${describeBound(board, incumbent, unit)}`;
  if (moment && incumbent.route.score < best.route.score)
    return `${describeWalls(board, incumbent)}, this is an earlier maze. The best so far gives ${bestLength}.`;
  if (session.view.mode === 'play')
    return `This is the maximizer’s maze. ${describeIncumbent(board, incumbent, unit)}`;
  if (sameBytes(incumbent.walls, first.walls)) {
    const isLooking = currentSearch(session)?.job && !isLengthProved(incumbent);
    return isLooking
      ? `The search is looking for a better maze than this one.${describeBound(board, incumbent, unit)}`
      : `Maximize has found nothing better than this maze.${describeRoom(board, incumbent, unit)}`;
  }
  return first.added > 0 && board === answer.board
    ? describeChanges(answer, incumbent, unit) + describeRoom(board, incumbent, unit)
    : describeIncumbent(board, incumbent, unit);
}

/** How a maze differs from the user's own. */
function describeChanges(question: Question, { walls, route }: Incumbent, unit: Unit): string {
  const { placed, removed } = changesOf(question, walls);
  const noun = towerNoun(question.board.rules.footprint);
  const changes = [
    { towers: placed.length, verb: 'added' },
    { towers: removed.length, verb: 'removed' },
  ]
    .filter(({ towers }) => towers > 0)
    .map(({ towers, verb }, at) => `${at ? formatNumber(towers) : count(towers, noun)} ${verb}`);
  const gain = measureOf(route) - measureOf(question.first.route);
  const comparison =
    gain === 0
      ? `as ${hasCost(route) ? 'costly' : 'long'} as yours`
      : `${describeGain(route, gain, unit)} than yours`;
  return `With ${listOf(changes)}, this is ${comparison}.`;
}

/** What is known about a better maze. */
function describeRoom(board: Puzzle, incumbent: Incumbent, unit: Unit): string {
  return isLengthProved(incumbent)
    ? ` It is proved the ${hasCost(incumbent.route) ? 'costliest' : 'longest'}${withinBudget(board)}.`
    : describeBound(board, incumbent, unit);
}

/** A sentence to add for the upper bound, if that is useful. */
function describeBound(board: Puzzle, incumbent: Incumbent, unit: Unit): string {
  const bound = usefulBound(incumbent);
  return bound === null
    ? ''
    : ` The best possible${withinBudget(board)} is at most ${inUnit(incumbent.route, bound, unit)}.`;
}

/** The budget is named, since a point of the curve is proved only for its own. */
function withinBudget({ rules: { budget, footprint } }: Puzzle): string {
  return budget === null ? '' : ` with ${count(budget, towerNoun(footprint))}`;
}
