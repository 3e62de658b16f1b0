import { pointOf, type Size } from '../maze/maze.ts';
import { count, figure, place, routeLength } from '../words.ts';
import { type Answer } from './solve.ts';

const MOST_WALLS_NAMED = 3;

/** The answer in plain words, as a headline and the rest of the text. */
export function describeAnswer(size: Size, answer: Answer): [headline: string, rest: string] {
  const { route, broken, breaks, cellsWithoutBreak, breaksNeeded } = answer;
  if (!route) {
    const allowed = breaks === 0 ? 'without a break' : `with ${count(breaks, 'break')}`;
    return ['No route', ` ${allowed}. It takes ${count(breaksNeeded, 'break')}.`];
  }
  const headline = routeLength(route.length);
  if (broken.length === 0) {
    return [headline, breaks === 0 ? ', with no break.' : '. No break makes it shorter.'];
  }
  const named = Array.from(broken.subarray(0, MOST_WALLS_NAMED), (cell) =>
    place(pointOf(size, cell)),
  ).join('; ');
  const unnamed = broken.length - MOST_WALLS_NAMED;
  const walls =
    broken.length === 1
      ? `the wall at ${named}`
      : `${count(broken.length, 'wall')}: ${named}${unnamed > 0 ? ` and ${figure(unnamed)} more` : ''}`;
  const without = cellsWithoutBreak === null ? 'no route' : figure(cellsWithoutBreak);
  return [headline, `, breaking ${walls}. Without a break: ${without}.`];
}
