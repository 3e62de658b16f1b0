import {
  describeMeasure,
  measureIn,
  measureName,
  measureOf,
  type Unit,
} from '../../core/explain/describe.ts';
import type { BuildOrder } from '../../core/maximize/build-order/build-order.ts';
import {
  boundOf,
  type Incumbent,
  isLengthProved,
  usefulBound,
} from '../../core/maximize/incumbent.ts';
import type { Activity, Moment } from '../../core/maximize/recorder.ts';
import { pointOf } from '../../core/model/geometry.ts';
import { kindOf } from '../../core/model/kind.ts';
import { lanesOf } from '../../core/model/level.ts';
import type { Puzzle } from '../../core/model/puzzle.ts';
import { count, formatNumber, formatPosition, listOf, towerNoun } from '../../core/words.ts';

/** Each task's name and what it is for. Of several at once, the one listed first is explained. */
const TASKS: Record<Activity['task'], readonly [name: string, purpose: string]> = {
  grow: ['growing a first path', 'It fills the far side of the board first.'],
  detour: ['adding detours', 'Longer stretches replace short ones.'],
  sweep: ['sweeping the board', 'The best partial routes are kept.'],
  stripes: ['laying stripes', 'They are joined up along the rim.'],
  window: ['reworking windows', 'The route inside the box is solved anew.'],
  ring: ['going round the rim', 'This limits how long a route can be.'],
  fence: ['building fences', 'A corridor winds along its own last fence.'],
  anneal: ['moving walls', 'A change that loses little is kept.'],
  path: ['bending the route', 'Walls are then fitted round it.'],
  branch: ['trying every set of walls', 'Sets that cannot win are skipped.'],
  backtrack: ['backtracking', 'Every path is tried in turn.'],
  walls: ['saving walls', 'An equal route may need fewer.'],
  bound: ['solving strips', 'Their results limit the route’s length.'],
};

/** A few words on what the search is doing, and a sentence that explains them. */
export interface Caption {
  readonly title: string;
  readonly detail: string;
}

export function formatDuration(ms: number): string {
  return ms < 999.5 ? `${Math.round(ms)} ms` : `${(ms / 1000).toFixed(1)} s`;
}

/** Names up to two tasks, since more would not fit on a line. */
export function captionOfWork(activities: readonly Activity[]): Caption {
  const tasks = Object.entries(TASKS)
    .filter(([task]) => activities.some((activity) => activity.task === task))
    .map(([, words]) => words);
  if (tasks.length === 0) return { title: 'Starting', detail: '' };
  const names = listOf(tasks.slice(0, 2).map(([name]) => name));
  return { title: names[0].toUpperCase() + names.slice(1), detail: tasks[0][1] };
}

/** A better maze in the middle of a task keeps that task's caption, which could not be read otherwise. */
export function captionOfMoment(
  { kind, incumbent }: Moment,
  activities: readonly Activity[],
  best: Incumbent,
  unit: Unit,
): Caption {
  const { route, upperBound } = incumbent;
  const showsBound = usefulBound(best) !== null && Number.isFinite(upperBound);
  const detail = `The route has ${describeMeasure(route, measureOf(route), unit)}${showsBound ? `, and the bound is ${formatNumber(measureIn(route, unit, boundOf(incumbent)))}` : ''}.`;
  if (kind === 'tighter' && !showsBound) return { title: 'Ruling out longer routes', detail };
  if (kind === 'tighter') {
    const title = isLengthProved(incumbent)
      ? `The bound meets the ${measureName(route)}`
      : 'The bound comes down';
    return { title, detail };
  }
  if (kind === 'start') return { title: 'The maze to begin with', detail };
  return activities.length > 0 ? captionOfWork(activities) : { title: 'A better maze', detail };
}

/** The tower that a step of the build adds, and the length that it brings. */
export function captionOfBuild(
  { steps }: BuildOrder,
  { level, rules }: Puzzle,
  built: number,
  unit: Unit,
): string {
  if (built === 0) return 'Build order: nothing is built yet';
  const { tower, cells } = steps[built - 1];
  const turn = `${towerNoun(rules.footprint)} ${formatNumber(built)} of ${formatNumber(steps.length)}`;
  const lanes = lanesOf(level).length;
  const length = (score: number): string =>
    kindOf({ level }).isWeighted
      ? `a cost of ${formatNumber(score - lanes)}`
      : count(unit === 'cell' ? score : score - lanes, unit);
  return `Build ${turn} at ${formatPosition(pointOf(level, tower))}${cells ? `: ${length(cells)}` : ''}`;
}
