import { pointOf } from '../model/geometry.ts';
import { isWeighted, lanesOf, type Level, tilesIn } from '../model/level.ts';
import { type Tile, TILES } from '../model/tiles.ts';
import { allowsBreaks } from '../route/movement.ts';
import { type Route } from '../route/route.ts';
import { type CutLeg } from '../route/walk.ts';
import { count, formatNumber, formatPosition, listOf } from '../words.ts';
import { type Answer, type Effort } from './answer.ts';
import { type MethodName } from './methods/names.ts';
import { describeLength, describeMeasure, hasCost } from './measure.ts';

const MOST_WALLS_NAMED = 3;

/** The answer in plain words, as a headline and the rest of the text. */
export function describeAnswer(level: Level, answer: Answer): [headline: string, rest: string] {
  const [headline, rest] = describeRoute(level, answer);
  const warning = warningAbout(level, answer);
  return [headline, warning ? `${rest} ${warning}` : rest];
}

/** The label that a wrong method's answer always carries. */
export function warningAbout(level: Level, { effort }: Answer): string | null {
  if (effort?.better) return describeBetter(level, effort.method, effort.better);
  if (effort?.method === 'greedy')
    return 'Greedy search does not always find the shortest route, though it is right on this maze.';
  if (effort?.method === 'bfs' && isWeighted(level))
    return 'Breadth-first search ignores what each step costs, though it is right on this maze.';
  if (effort?.method !== 'one-flag') return null;
  const { mistake } = effort;
  if (!mistake) return 'One flag is a wrong method, though it is right on this maze.';
  return `Wrong: the shortest route has ${count(mistake.path.length, 'cell')}. One flag threw it away at ${formatPosition(pointOf(level, mistake.cell))}, which it had first reached with more breaks spent.`;
}

function describeBetter(level: Level, method: MethodName, better: Route): string {
  const best = isWeighted(level)
    ? `the cheapest route costs ${formatNumber(better.cost)}`
    : `the shortest route has ${count(better.cells, 'cell')}`;
  return method === 'greedy'
    ? `Not the best: ${best}. Greedy search heads for the goal, and ignores the cost so far.`
    : `Wrong: ${best}. Breadth-first search counts moves, and ignores what they cost.`;
}

function describeRoute(level: Level, answer: Answer): [headline: string, rest: string] {
  const { route, broken, breaks, cellsWithoutBreak, breaksNeeded, cut } = answer;
  if (cut) return ['No route', `: ${describeCut(level, cut)}.`];
  if (!route) {
    const allowed = breaks === 0 ? 'without a break' : `with ${count(breaks, 'break')}`;
    const cure = breaksNeeded > breaks ? ` It takes ${count(breaksNeeded, 'break')}.` : '';
    return ['No route', ` ${allowed}.${cure}`];
  }
  const headline = describeLength(route);
  if (!allowsBreaks(level)) return [headline, `. ${describeLegs(level, route)}`];
  if (broken.length === 0) {
    return [
      headline,
      breaks === 0
        ? ', with no break.'
        : `. No break makes it ${hasCost(route) ? 'cheaper' : 'shorter'}.`,
    ];
  }
  const named = Array.from(broken.subarray(0, MOST_WALLS_NAMED), (cell) =>
    formatPosition(pointOf(level, cell)),
  ).join('; ');
  const unnamed = broken.length - MOST_WALLS_NAMED;
  const walls =
    broken.length === 1
      ? `the wall at ${named}`
      : `${count(broken.length, 'wall')}: ${named}${unnamed > 0 ? ` and ${formatNumber(unnamed)} more` : ''}`;
  const unbroken = hasCost(route) ? answer.costWithoutBreak : cellsWithoutBreak;
  const without =
    unbroken === null
      ? 'no route'
      : hasCost(route)
        ? describeMeasure(route, unbroken)
        : formatNumber(unbroken);
  return [headline, `, breaking ${walls}. Without a break: ${without}.`];
}

function describeLegs(level: Level, { lanes }: Route): string {
  const sentences = lanesOf(level).map(({ number, targets }, at) => {
    const legs = lanes[at].legs.map(
      (moves, leg) => `${count(moves, 'move')} to ${nameInSentence(targets[leg])}`,
    );
    return `${lanes.length > 1 ? `Lane ${number}` : 'The walker'} takes ${listOf(legs)}.`;
  });
  return sentences.join(' ');
}

export function describeCut(level: Level, { lane, target, teleport }: CutLeg): string {
  const tile = TILES[target];
  if (!tilesIn(level).includes(tile)) return `the level has no ${tile.name}`;
  const walker = lanesOf(level).length > 1 ? `lane ${lane}` : 'the walker';
  const after = teleport === null ? '' : ` after stepping on teleport ${teleport}`;
  return `${walker} cannot reach ${nameInSentence(tile)}${after}`;
}

export function nameInSentence({ kind, name }: Tile): string {
  return kind === 'goal' ? `the ${name}` : name;
}

export function describeTime(ms: number): string {
  return ms < 0.1 ? 'under 0.1 ms' : `${ms < 10 ? ms.toFixed(1) : formatNumber(Math.round(ms))} ms`;
}

export function describeEffort({ searches, states, ms }: Effort): string {
  return `${formatNumber(searches)} ${searches === 1 ? 'search' : 'searches'}, ${count(states, 'state')}, ${describeTime(ms)}.`;
}
