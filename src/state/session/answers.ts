// A result of Maximize belongs to the question that it answers, and to nothing else.
import { sameBytes } from '../../core/arrays.ts';
import { InputError } from '../../core/errors.ts';
import { writeLink } from '../../core/formats/link/link.ts';
import { combine, hasGained, type Incumbent, withMaze } from '../../core/maximize/incumbent.ts';
import { type Question, questionOf } from '../../core/maximize/question.ts';
import { sameLevel } from '../../core/model/level.ts';
import { MAX_MAXIMIZE_CELLS } from '../../core/model/limits.ts';
import {
  boardOf,
  countedWalls,
  type Puzzle,
  resultFaultIn,
  towersAdded,
  withRules,
} from '../../core/model/puzzle.ts';
import { scoredRoute } from '../../core/route/find-route.ts';
import { finish } from '../../core/steps.ts';
import { memoized } from '../memoized.ts';

/** The link to a question: the level, the user's walls, and the rules that bear on Maximize. */
export type QuestionKey = string;

/** The best that is known for one question. */
export interface Answer extends Question {
  readonly key: QuestionKey;
  readonly best: Incumbent;
  /** In a challenge, what the maximizer reached with a fixed amount of work. */
  readonly scoreToBeat?: number;
}

export type Answers = ReadonlyMap<QuestionKey, Answer>;

export const questionKey = memoized((puzzle: Puzzle): QuestionKey => {
  const asked = boardOf(puzzle);
  // All that matters of Improve mine and of `counted` is which of these walls may be moved.
  const counted = countedWalls(asked);
  const isImproving = counted !== null && counted.includes(1) && sameBytes(counted, asked.walls);
  const partly = counted?.includes(1) && !isImproving ? counted : undefined;
  return writeLink(withRules({ ...asked, counted: partly }, { breaks: 0, isImproving }));
});

export function answerFor(answers: Answers, puzzle: Puzzle): Answer | null {
  const mayHaveOne = answers.size > 0 && puzzle.walls.length <= MAX_MAXIMIZE_CELLS;
  return (mayHaveOne && answers.get(questionKey(puzzle))) || null;
}

/** What is known with no search. Throws an `InputError` for a puzzle that cannot be maximized. */
export function firstAnswer(puzzle: Puzzle): Answer {
  const question = questionOf(boardOf(puzzle));
  return { ...question, key: questionKey(puzzle), best: question.first };
}

/** Measures a maze that comes from outside, and puts it under the answer's bounds. */
export function measured({ board, best }: Answer, walls: Uint8Array): Incumbent {
  const route = finish(scoredRoute({ ...board, walls }));
  if (!route) throw new InputError('This result breaks its own rules. Its walls seal the route.');
  return withMaze(best, { walls, route, added: towersAdded(board, walls).length });
}

export function improved(answer: Answer, news: Incumbent): Answer {
  const best = combine(answer.best, news);
  return hasGained(answer.best, best) ? { ...answer, best } : answer;
}

/** The one way in which an answer changes, so it never gets worse. */
export function offered(answers: Answers, offer: Answer): Answers {
  const known = answers.get(offer.key);
  const answer = known ? improved(known, offer.best) : offer;
  return answer === known ? answers : new Map(answers).set(offer.key, answer);
}

/** Whether any set of walls has the same score on two boards. */
function scoreAlike(a: Puzzle, b: Puzzle): boolean {
  const sameRules = a.rules.against === b.rules.against && a.rules.footprint === b.rules.footprint;
  return sameRules && sameLevel(a.level, b.level);
}

/** Takes from the answer to a nearby question its maze, if the rules allow it, and its bound, if that holds. */
function warmedBy(answer: Answer, nearby: Answer): Answer {
  const { board, best } = answer;
  if (!scoreAlike(board, nearby.board)) return answer;
  const budget = board.rules.budget ?? Infinity;
  const { walls, route, upperBound, lengthEvidence } = nearby.best;
  // On the same board, a smaller budget only takes mazes away.
  const isNarrower =
    budget <= (nearby.board.rules.budget ?? Infinity) && sameBytes(board.walls, nearby.board.walls);
  const bounded = isNarrower ? improved(answer, { ...best, upperBound, lengthEvidence }) : answer;
  if (resultFaultIn(board, walls)) return bounded;
  return improved(
    bounded,
    withMaze(bounded.best, { walls, route, added: towersAdded(board, walls).length }),
  );
}

/** Where a search begins: with all that the answers so far say about this puzzle. */
export function warmStart(answers: Answers, puzzle: Puzzle): Answer {
  return [...answers.values()].reduce(warmedBy, answerFor(answers, puzzle) ?? firstAnswer(puzzle));
}

/** The answers for the same board that have fewer walls and a shorter route, each longer than the one before. */
export const smallerAnswers = memoized((answer: Answer, answers: Answers): Answer[] => {
  const smaller = [...answers.values()]
    .filter(
      ({ board }) => scoreAlike(board, answer.board) && sameBytes(board.walls, answer.board.walls),
    )
    .filter(
      ({ best }) => best.added < answer.best.added && best.route.score < answer.best.route.score,
    )
    .sort((a, b) => a.best.added - b.best.added || b.best.route.score - a.best.route.score);
  return smaller.filter(({ best }, at) =>
    smaller.slice(0, at).every((other) => other.best.route.score < best.route.score),
  );
});
