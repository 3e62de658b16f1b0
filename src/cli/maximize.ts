import { InputError } from '../core/errors.ts';
import {
  describeGain,
  describeLength,
  describeMeasure,
  hasCost,
  measureOf,
} from '../core/explain/describe.ts';
import { maySearchOnMainThread } from '../core/jobs/thread-plan.ts';
import { describeBuildCut, describeIncumbent, describeProof } from '../core/maximize/describe.ts';
import { type Incumbent, usefulBound } from '../core/maximize/incumbent.ts';
import type { Point, Size } from '../core/model/geometry.ts';
import { emptyMaze } from '../core/model/maze.ts';
import type { Route } from '../core/route/route.ts';
import { count, formatNumber, formatPosition, towerNoun } from '../core/words.ts';
import {
  type MaximizeRequest,
  type MaximizeResult,
  maximizeResult,
  type MazeChanges,
} from '../library/maximize-result.ts';
import { requestOf, searchOnThreads } from '../library/maximize.ts';
import type { MaximizeAsyncOptions } from '../library/options.ts';
import { coreCount, createPool } from '../runners/node-threads.ts';
import { contentOf, type MazeFlags, optionsOf } from './input.ts';
import { INTERRUPTED, printJson, printNotices, type Terminal } from './terminal.ts';

export type MaximizeFlags = MazeFlags &
  MaximizeAsyncOptions & { readonly size?: Size; readonly seconds: number };

export async function maximizeCommand(
  terminal: Terminal,
  input: string | undefined,
  { size, ...flags }: MaximizeFlags,
): Promise<number> {
  if (size && input !== undefined) throw new InputError('Give a maze or --size, not both.');
  if (size && flags.costs)
    throw new InputError('An empty board has no costs. Give a maze of digits in place of --size.');
  if (!size && input === undefined && terminal.input.isTTY)
    throw new InputError('No board given. Name a file or a link, or try --size 20x20.');
  const options = optionsOf<MaximizeAsyncOptions>(flags);
  const request = requestOf(
    size ? emptyMaze(size.width, size.height) : await contentOf(terminal, input),
    options,
  );
  const { board, notices } = request;
  const noticed = notices.length;
  printNotices(terminal, notices);

  const signal = terminal.catchInterruption();
  const best = await searchOnThreads(
    request,
    { ...options, signal },
    { pool: createPool(maySearchOnMainThread(board)), cores: coreCount() },
    (better) => terminal.showProgress(progressOf(request, better)),
  );
  terminal.showProgress('');
  const result = maximizeResult(request, best);
  printNotices(terminal, result.notices.slice(noticed));
  if (flags.json) printJson(terminal, result);
  else terminal.print(`${reportOf(request, best, result)}\n`);
  return signal.aborted ? INTERRUPTED : 0;
}

/** Longer lists would bury the maze. --json has them whole. */
const MOST_CHANGES_NAMED = 8;
const MOST_STEPS_LISTED = 300;

function progressOf({ board }: MaximizeRequest, best: Incumbent): string {
  const bound = usefulBound(best);
  const towers = count(best.added, towerNoun(board.rules.footprint));
  return `${describeMeasure(best.route)}, ${towers}${bound === null ? '' : `, bound ${formatNumber(bound)}`}`;
}

/** It reads back as the maze that it shows. */
function reportOf({ board }: MaximizeRequest, best: Incumbent, result: MaximizeResult): string {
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
