// What `mazebreak maximize` prints without --json. It reads back as the maze that it shows.
import {
  describeGain,
  describeLength,
  describeMeasure,
  hasCost,
  measureOf,
} from '../core/explain/measure.ts';
import { describeBuildCut, describeIncumbent, describeProof } from '../core/maximize/describe.ts';
import { type Incumbent, usefulBound } from '../core/maximize/incumbent.ts';
import { type MaximizeRequest } from '../core/maximize/request.ts';
import { type MaximizeResult, type MazeChanges } from '../core/maximize/result.ts';
import { type Point } from '../core/model/geometry.ts';
import { type Route } from '../core/route/route.ts';
import { count, formatNumber, formatPosition, towerNoun } from '../core/words.ts';

/** Longer lists would bury the maze. --json has them whole. */
const MOST_CHANGES_NAMED = 8;
const MOST_STEPS_LISTED = 300;

export function progressOf({ board }: MaximizeRequest, best: Incumbent): string {
  const bound = usefulBound(best);
  const towers = count(best.added, towerNoun(board.rules.footprint));
  return `${describeMeasure(best.route)}, ${towers}${bound === null ? '' : `, bound ${formatNumber(bound)}`}`;
}

export function reportOf(
  { board }: MaximizeRequest,
  best: Incumbent,
  result: MaximizeResult,
): string {
  const { maze, level, walls, solution, changes } = result;
  const sentences = [
    `${describeLength(best.route)}.`,
    describeIncumbent(board, best),
    describeProof(best),
    changes && describeChanges(changes, best.route, towerNoun(board.rules.footprint)),
  ];
  const lines = [
    sentences.filter(Boolean).join(' '),
    level ?? maze.join('\n'),
    level && walls > 0 && `Build order, as x,y: ${listSteps(result.added)}`,
    level && result.buildCut && `Build order warning: ${describeBuildCut(result.buildCut)}`,
    solution && `Pathery solution: ${solution}`,
  ];
  return lines.filter(Boolean).join('\n');
}

function describeChanges(
  { cellsBefore, costBefore, removed, placed }: MazeChanges,
  route: Route,
  noun: string,
): string {
  if (removed.length + placed.length === 0) return 'Your maze is unchanged.';
  const before = costBefore ?? cellsBefore;
  const gain =
    measureOf(route) > before
      ? `It is ${describeGain(route, measureOf(route) - before)} than yours.`
      : `It is as ${hasCost(route) ? 'costly' : 'long'} as yours, with fewer ${noun}s.`;
  const step = (verb: string, points: readonly Point[]): string[] =>
    points.length > 0 ? [`${verb} ${count(points.length, noun)}: ${listPlaces(points)}.`] : [];
  return [gain, ...step('Take away', removed), ...step('Add', placed)].join(' ');
}

function listPlaces(points: readonly Point[]): string {
  const named = points.slice(0, MOST_CHANGES_NAMED).map(formatPosition).join('; ');
  return named + andMore(points.length - MOST_CHANGES_NAMED);
}

function listSteps(points: readonly Point[]): string {
  return points.slice(0, MOST_STEPS_LISTED).join(' ') + andMore(points.length - MOST_STEPS_LISTED);
}

function andMore(unlisted: number): string {
  return unlisted > 0 ? ` and ${formatNumber(unlisted)} more (see --json)` : '';
}
