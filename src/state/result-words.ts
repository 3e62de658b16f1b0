import { type Answer } from '../core/explain/answer.ts';
import { describeCut, warningAbout } from '../core/explain/describe.ts';
import { describeMeasure, hasCost, measureOf } from '../core/explain/measure.ts';
import { describeIncumbent, describeWalls } from '../core/maximize/describe.ts';
import { hasBetterMaze, type Incumbent, isLengthProved } from '../core/maximize/incumbent.ts';
import { pointOf } from '../core/model/geometry.ts';
import { isClassic, isWeighted, lanesOf, type Level } from '../core/model/level.ts';
import { MAX_MAXIMIZE_CELLS } from '../core/model/limits.ts';
import { allowsBreaks } from '../core/route/movement.ts';
import { type Route, routeOf } from '../core/route/route.ts';
import { capitalized, count, formatNumber, formatPosition, towerNoun } from '../core/words.ts';
import { describeImprovement } from './improvement-words.ts';
import { maximizedAs } from './session/archive.ts';
import { type Stage } from './session/build.ts';
import { editedHistory, type PlayMode, type Session } from './session/session.ts';
import { type SolveRun } from './session/solve-run.ts';
import { type Shown, shownOf } from './shown.ts';

/** A result as the page words it: a large number, its other unit, and one sentence. */
export interface ResultWords {
  readonly headline: string;
  readonly moves?: string;
  readonly sentence: string;
}

function lengthOf(route: Route, sentence: string): ResultWords {
  const { cells, moves, cost } = route;
  if (hasCost(route))
    return {
      headline: `Cost ${formatNumber(cost)}`,
      moves: `(${count(cells, 'cell')}, ${count(moves, 'move')})`,
      sentence,
    };
  return { headline: count(cells, 'cell'), moves: `(${count(moves, 'move')})`, sentence };
}

export function wallsAllowed(breaks: number): string {
  return breaks === 0 ? 'no wall' : breaks === 1 ? 'one wall' : count(breaks, 'wall');
}

/** The question that the current mode answers. */
export function questionOf(session: Session): string {
  const { breaks, budget, against, footprint } = editedHistory(session).puzzle.rules;
  const [shortest, long, longer] = isWeighted(editedHistory(session).puzzle.level)
    ? ['cheapest', 'costly', 'costlier']
    : ['shortest', 'long', 'longer'];
  if (session.mode.name === 'solve' && !allowsBreaks(editedHistory(session).puzzle.level))
    return `How ${long} is the way through this level, leg by leg?`;
  if (session.mode.name === 'solve')
    return `What is the ${shortest} way from start to goal, if ${wallsAllowed(breaks)} may be broken?`;
  const [noun, size] = [towerNoun(footprint), footprint > 1 ? ` of ${footprint}×${footprint}` : ''];
  const walls = (budget === null ? `${noun}s` : count(budget, noun)) + size;
  const walker = against > 0 ? `, for a walker who may break ${wallsAllowed(against)}` : '';
  if (session.mode.name === 'play')
    return `Can you make the way ${longer} than the maximizer does, with ${walls}${walker}?`;
  return `Which ${walls} ${budget === 1 ? 'makes' : 'make'} the ${shortest} way as ${long} as possible${walker}?`;
}

function describeWalk(level: Level, { lanes }: Route): string {
  if (lanes.length > 1)
    return `Lane 1 takes ${count(routeOf([lanes[0]]).moves, 'move')} and lane 2 takes ${formatNumber(routeOf([lanes[1]]).moves)}.`;
  const checkpoints = lanesOf(level)[0].targets.length - 1;
  return checkpoints > 0
    ? `The walker visits ${count(checkpoints, 'checkpoint')} and then the goal, planning each leg by itself.`
    : 'This is the way that the walker takes to the goal.';
}

export function answerWords(level: Level, answer: Answer): ResultWords {
  const { route, broken, breaks, breaksNeeded, cellsWithoutBreak, effort } = answer;
  const words = (sentence: string): ResultWords =>
    route ? lengthOf(route, sentence) : { headline: 'No route', sentence };
  if (answer.cut) return words(`${capitalized(describeCut(level, answer.cut))}.`);
  if (route && !allowsBreaks(level)) return words(describeWalk(level, route));
  if (effort?.better) return words(warningAbout(level, answer) ?? '');
  if (effort?.mistake) {
    const where = formatPosition(pointOf(level, effort.mistake.cell));
    return words(
      `This is wrong: the shortest way has ${count(effort.mistake.path.length, 'cell')}, and the one-flag search loses it at ${where}.`,
    );
  }
  if (!route) {
    return words(
      `The goal cannot be reached ${breaks === 0 ? 'without a break' : `with ${count(breaks, 'break')}`}; it takes ${count(breaksNeeded, 'break')}.`,
    );
  }
  const [shortest, shorter] = hasCost(route) ? ['cheapest', 'cheaper'] : ['shortest', 'shorter'];
  if (broken.length === 0) {
    return words(
      breaks === 0
        ? `This is the ${shortest} way that breaks no wall.`
        : `This is the ${shortest} way, and no break would make it ${shorter}.`,
    );
  }
  const walls =
    broken.length === 1
      ? `the wall at ${formatPosition(pointOf(level, broken[0]))}`
      : count(broken.length, 'wall');
  const otherwise =
    cellsWithoutBreak === null
      ? 'there is no way through'
      : hasCost(route)
        ? `it costs ${formatNumber(answer.costWithoutBreak ?? 0)}`
        : `it takes ${count(cellsWithoutBreak, 'cell')}`;
  return words(`The way breaks ${walls}; without a break ${otherwise}.`);
}

/** What Maximize counted for the maze that Solve has answered, if the two differ because their breaks do. */
export function disagreementIn({
  mode,
  archive,
}: Session): { route: Route; against: number } | null {
  const solved = mode.name === 'solve' ? mode.run?.solved : null;
  const made = solved && maximizedAs(archive, solved.job.puzzle);
  return made &&
    made.against !== solved.answer.breaks &&
    made.route.score !== solved.answer.route?.score
    ? made
    : null;
}

function searchWords(session: Session, { solved }: SolveRun): ResultWords {
  if (!solved) return { headline: 'Searching…', sentence: '' };
  const words = answerWords(solved.job.puzzle.level, solved.answer);
  const made = disagreementIn(session);
  if (!made || solved.answer.effort?.mistake || solved.answer.effort?.better) return words;
  const sentence = `Solve may break ${wallsAllowed(solved.answer.breaks)}, but Maximize counted ${formatNumber(measureOf(made.route))} for a walker who breaks ${wallsAllowed(made.against)}.`;
  return { ...words, sentence };
}

function stageWords({ built, puzzle, route }: Stage, whole: Incumbent): ResultWords {
  const towers = count(whole.added, towerNoun(puzzle.rules.footprint));
  const sentence = `This is the way with ${formatNumber(built)} of ${towers} built. The whole build gives ${describeMeasure(whole.route)}.`;
  return route ? lengthOf(route, sentence) : { headline: 'No route', sentence };
}

function maximizedWords({
  run,
  incumbent,
  board,
  trial,
  stage,
}: Shown & { kind: 'maximized' }): ResultWords {
  const { best, job, picked, mine } = run;
  if (stage) return stageWords(stage, incumbent);
  if (job?.type === 'search' && best.added === 0 && !isLengthProved(best))
    return { headline: 'Searching…', sentence: '' };
  if (trial)
    return lengthOf(
      incumbent.route,
      'The dotted line is the longest way so far, and the solid one is the path being tried.',
    );
  const isEarlier = !picked && incumbent.route.score < best.route.score;
  if (mine && job?.type === 'search' && !hasBetterMaze(best, mine))
    return lengthOf(
      incumbent.route,
      'This is your own maze, and the search is looking for a better one.',
    );
  if (mine) return lengthOf(incumbent.route, describeImprovement(board, mine, incumbent));
  if (!isEarlier) return lengthOf(incumbent.route, describeIncumbent(board, incumbent));
  return lengthOf(
    incumbent.route,
    `${describeWalls(board, incumbent)}, this was a step on the way to ${formatNumber(measureOf(best.route))}.`,
  );
}

function verdictOn(route: Route, { opponentScore, run }: PlayMode): string {
  const longer = hasCost(route) ? 'costlier' : 'longer';
  const noun = towerNoun(run.board.rules.footprint);
  if (opponentScore === null) {
    return run.job
      ? `Place ${noun}s to make the way ${longer}, while the maximizer has its turn.`
      : 'The maximizer was stopped before it had a score.';
  }
  const lead = opponentScore - measureOf(route);
  if (lead > 0)
    return `The maximizer leads by ${formatNumber(lead)}, so place or move ${noun}s to make the way ${longer}.`;
  if (lead < 0) return `You have beaten the maximizer by ${formatNumber(-lead)}!`;
  return `You have matched the maximizer${run.best.upperBound === route.score ? ', and no more is possible' : ''}!`;
}

function scoredWords({ mode, planning: { scored } }: Session): ResultWords {
  if (!scored)
    return {
      headline: 'Too large',
      sentence: `Maximize takes boards of up to ${formatNumber(MAX_MAXIMIZE_CELLS)} cells (500×500).`,
    };
  const { route } = scored;
  if (!route)
    return {
      headline: 'No route',
      sentence: `${isClassic(scored.puzzle.level) ? 'The goal is cut off, so erase a wall' : 'A walker cannot finish, so open a way'} before you maximize.`,
    };
  return lengthOf(
    route,
    mode.name === 'play'
      ? verdictOn(route, mode)
      : 'This is the way through your maze as it is now.',
  );
}

export function resultWords(session: Session): ResultWords {
  const shown = shownOf(session);
  switch (shown.kind) {
    case 'maze':
      return { headline: 'Not solved yet', sentence: 'Draw walls on the board, then press Solve.' };
    case 'search':
      return searchWords(session, shown.run);
    case 'scored':
      return scoredWords(session);
    case 'maximized':
      return maximizedWords(shown);
  }
}
