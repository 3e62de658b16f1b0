import { pointOf } from '../model/geometry.ts';
import { kindOf } from '../model/kind.ts';
import { lanesOf, type Level, tilesIn } from '../model/level.ts';
import type { MethodName } from '../model/methods.ts';
import { type Tile, tileOf, TILES } from '../model/tiles.ts';
import type { Route } from '../route/route.ts';
import type { CutLeg } from '../route/walk.ts';
import { count, formatNumber, formatPosition, listOf, routeLength } from '../words.ts';
import type { SolveAnswer, Effort } from './answer.ts';

// The one number that a user is given for a route: its cost on a weighted level, and otherwise its cells.

export function hasCost({ lanes }: Route): boolean {
  return lanes[0].legCosts !== undefined;
}

export function measureName(route: Route): 'cost' | 'length' {
  return hasCost(route) ? 'cost' : 'length';
}

/** It ranks routes just as their `score` does. */
export function measureOf(route: Route): number {
  return hasCost(route) ? route.cost : route.cells;
}

export type Unit = 'cell' | 'move';

/** A length in cells as a number of `unit`s. A cost stays as it is. */
export function measureIn(route: Route, unit: Unit, measure = measureOf(route)): number {
  return hasCost(route) || unit === 'cell' ? measure : measure - route.lanes.length;
}

/** The same with the unit's name. A cost stays a bare number. */
export function inUnit(route: Route, measure: number, unit: Unit): string {
  return hasCost(route) ? formatNumber(measure) : count(measureIn(route, unit, measure), unit);
}

/** "12 cells" or "a cost of 12.41". Another `measure` is worded as the route's would be. */
export function describeMeasure(
  route: Route,
  measure = measureOf(route),
  unit: Unit = 'cell',
): string {
  return (hasCost(route) ? 'a cost of ' : '') + inUnit(route, measure, unit);
}

/** "3 cells longer" or "1.41 cheaper", for a difference between two measures in the route's unit. */
export function describeGain(route: Route, gain: number, unit: Unit = 'cell'): string {
  return hasCost(route)
    ? `${formatNumber(Math.abs(gain))} ${gain > 0 ? 'costlier' : 'cheaper'}`
    : `${count(Math.abs(gain), unit)} ${gain > 0 ? 'longer' : 'shorter'}`;
}

/** Both units of length, and the cost if there is one. */
export function describeLength(route: Route): string {
  return routeLength(route) + (hasCost(route) ? ` at ${describeMeasure(route)}` : '');
}

const MOST_WALLS_NAMED = 3;

/** The answer in plain words, as a headline and the rest of the text. */
export function describeAnswer(
  level: Level,
  answer: SolveAnswer,
): [headline: string, rest: string] {
  const [headline, rest] = describeRoute(level, answer);
  const warning = warningAbout(level, answer);
  return [headline, warning ? `${rest} ${warning}` : rest];
}

/** The label that a wrong method's answer always carries. */
export function warningAbout(level: Level, { effort }: SolveAnswer): string | null {
  if (effort?.better) return describeBetter(level, effort.method, effort.better);
  if (effort?.method === 'greedy')
    return 'Greedy search does not always find the shortest route, though it is right on this maze.';
  if (effort?.method === 'bfs' && kindOf({ level }).isWeighted)
    return 'Breadth-first search ignores what each step costs, though it is right on this maze.';
  if (effort?.method !== 'one-flag') return null;
  const { mistake } = effort;
  if (!mistake) return 'One flag is a wrong method, though it is right on this maze.';
  return `Wrong: the shortest route has ${count(mistake.path.length, 'cell')}. One flag threw it away at ${formatPosition(pointOf(level, mistake.cell))}, which it had first reached with more breaks spent.`;
}

function describeBetter(level: Level, method: MethodName, better: Route): string {
  const best = kindOf({ level }).isWeighted
    ? `the cheapest route costs ${formatNumber(better.cost)}`
    : `the shortest route has ${count(better.cells, 'cell')}`;
  return method === 'greedy'
    ? `Not the best: ${best}. Greedy search heads for the goal, and ignores the cost so far.`
    : `Wrong: ${best}. Breadth-first search counts moves, and ignores what they cost.`;
}

function describeRoute(level: Level, answer: SolveAnswer): [headline: string, rest: string] {
  const { route, broken, breaks, cellsWithoutBreak, breaksNeeded, cut } = answer;
  if (cut) return ['No route', `: ${describeCut(level, cut)}.`];
  if (!route) {
    const allowed = breaks === 0 ? 'without a break' : `with ${count(breaks, 'break')}`;
    const cure = breaksNeeded > breaks ? ` It takes ${count(breaksNeeded, 'break')}.` : '';
    return ['No route', ` ${allowed}.${cure}`];
  }
  const headline = describeLength(route);
  if (!kindOf({ level }).allowsBreaks) return [headline, `. ${describeLegs(level, route)}`];
  if (broken.length === 0) {
    return [
      headline,
      breaks === 0
        ? ', with no break.'
        : `. No break makes it ${hasCost(route) ? 'cheaper' : 'shorter'}.`,
    ];
  }
  const unbroken = hasCost(route) ? answer.costWithoutBreak : cellsWithoutBreak;
  const without =
    unbroken === null
      ? 'no route'
      : hasCost(route)
        ? describeMeasure(route, unbroken)
        : formatNumber(unbroken);
  return [headline, `, breaking ${describeBroken(level, broken)}. Without a break: ${without}.`];
}

/** "The wall at row 1, column 2", or the first few of several. */
export function describeBroken(level: Level, broken: Int32Array): string {
  const named = Array.from(broken.subarray(0, MOST_WALLS_NAMED), (cell) =>
    formatPosition(pointOf(level, cell)),
  ).join('; ');
  const unnamed = broken.length - MOST_WALLS_NAMED;
  return broken.length === 1
    ? `the wall at ${named}`
    : `${count(broken.length, 'wall')}: ${named}${unnamed > 0 ? ` and ${formatNumber(unnamed)} more` : ''}`;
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

/** What a half-made level still needs, a sentence for each thing. */
export function describeMissing(level: Level): string[] {
  const tiles = tilesIn(level);
  const lacks = (kind: Tile['kind'], number: number): boolean =>
    !tiles.includes(tileOf(kind, number));
  const targets = new Set(lanesOf(level).flatMap((lane) => lane.targets));
  const absent = [...targets].filter((target) => !tiles.includes(target));
  const letters = absent
    .filter(({ kind }) => kind === 'checkpoint')
    .map(({ symbol }) => symbol.toUpperCase())
    .sort();
  const subject =
    letters.length > 1 ? `Checkpoints ${listOf(letters)} are` : `Checkpoint ${letters[0]} is`;
  const unpaired = tiles.map(({ kind, number }) => {
    if (kind === 'entrance' && lacks('exit', number))
      return `Teleport ${number} has no exit, so a walker who steps on it is lost.`;
    if (kind === 'exit' && lacks('entrance', number))
      return `Teleport ${number} has no entrance, so its exit is never used.`;
    return kind === 'goal' && !targets.has(tileOf(kind, number)) && lacks('start', number)
      ? `Lane ${number} has a goal but no start.`
      : null;
  });
  return [
    letters.length > 0 ? `${subject} missing, and no letter may be skipped.` : null,
    absent.some(({ kind }) => kind === 'goal') ? 'Lane 1 has no goal.' : null,
    ...unpaired,
  ].filter((sentence) => sentence !== null);
}
