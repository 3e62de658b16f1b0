import type { SolveAnswer } from '../../core/explain/answer.ts';
import {
  describeBroken,
  describeCut,
  hasCost,
  inUnit,
  type Unit,
  warningAbout,
} from '../../core/explain/describe.ts';
import { pointOf } from '../../core/model/geometry.ts';
import { kindOf } from '../../core/model/kind.ts';
import { lanesOf, type Level } from '../../core/model/level.ts';
import { type Route, routeAlong, routeOf } from '../../core/route/route.ts';
import { capitalized, count, formatNumber, formatPosition } from '../../core/words.ts';

/** A result as the page words it: a large number, its other unit, and one sentence. */
export interface ResultWords {
  readonly headline: string;
  readonly aside?: string;
  readonly sentence: string;
}

export function routeWords(route: Route | null, unit: Unit, sentence: string): ResultWords {
  if (!route) return { headline: 'No route', sentence };
  const [cells, moves] = [count(route.cells, 'cell'), count(route.moves, 'move')];
  if (hasCost(route))
    return {
      headline: `Cost ${formatNumber(route.cost)}`,
      aside: `(${cells}, ${moves})`,
      sentence,
    };
  return unit === 'cell'
    ? { headline: cells, aside: `(${moves})`, sentence }
    : { headline: moves, aside: `(${cells})`, sentence };
}

export function wallsAllowed(breaks: number): string {
  return breaks === 0 ? 'no wall' : breaks === 1 ? 'one wall' : count(breaks, 'wall');
}

export function solveWords(level: Level, answer: SolveAnswer, unit: Unit = 'cell'): ResultWords {
  return routeWords(answer.route, unit, describeSolved(level, answer, unit));
}

function describeSolved(level: Level, answer: SolveAnswer, unit: Unit): string {
  const { route, broken, breaks, breaksNeeded, effort } = answer;
  if (answer.cut) return `${capitalized(describeCut(level, answer.cut))}.`;
  if (route && !kindOf({ level }).allowsBreaks) return describeWalk(level, route);
  if (effort?.better) return warningAbout(level, answer) ?? '';
  if (effort?.mistake) {
    const { cell, path } = effort.mistake;
    return `This is wrong: the shortest route has ${inUnit(routeAlong(path), path.length, unit)}, and the one-flag search loses it at ${formatPosition(pointOf(level, cell))}.`;
  }
  if (!route)
    return `The goal cannot be reached ${breaks === 0 ? 'without a break' : `with ${count(breaks, 'break')}`}; it takes ${count(breaksNeeded, 'break')}.`;
  const [shortest, shorter] = hasCost(route) ? ['cheapest', 'cheaper'] : ['shortest', 'shorter'];
  if (breaks === 0) return `This is the ${shortest} route that breaks no wall.`;
  if (broken.length === 0)
    return `This is the ${shortest} route, and no break would make it ${shorter}.`;
  const unbroken = hasCost(route) ? answer.costWithoutBreak : answer.cellsWithoutBreak;
  const otherwise =
    unbroken === null
      ? 'there is no route'
      : `it ${hasCost(route) ? 'costs' : 'takes'} ${inUnit(route, unbroken, unit)}`;
  return `The route breaks ${describeBroken(level, broken)}. Without a break ${otherwise}.`;
}

function describeWalk(level: Level, { lanes }: Route): string {
  if (lanes.length > 1)
    return `Lane 1 takes ${count(routeOf([lanes[0]]).moves, 'move')} and lane 2 takes ${formatNumber(routeOf([lanes[1]]).moves)}.`;
  const checkpoints = lanesOf(level)[0].targets.length - 1;
  return checkpoints > 0
    ? `The walker visits ${count(checkpoints, 'checkpoint')} and then the goal, planning each leg by itself.`
    : 'This is the route that the walker takes to the goal.';
}
