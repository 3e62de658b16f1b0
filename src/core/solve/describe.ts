import { pointOf, type Size } from '../maze/maze.ts';
import { count, figure, place, routeLength } from '../words.ts';
import { type Answer, type Effort } from './solve.ts';

const MOST_WALLS_NAMED = 3;

/** The answer in plain words, as a headline and the rest of the text. */
export function describeAnswer(size: Size, answer: Answer): [headline: string, rest: string] {
  const [headline, rest] = describeRoute(size, answer);
  const warning = warningAbout(size, answer);
  return [headline, warning ? `${rest} ${warning}` : rest];
}

/** The label that a wrong method's answer always carries. */
export function warningAbout(size: Size, { effort }: Answer): string | null {
  if (effort?.method !== 'one-flag') return null;
  const { mistake } = effort;
  if (!mistake) return 'One flag is a wrong method, though it is right on this maze.';
  return `Wrong: the shortest route has ${count(mistake.route.length, 'cell')}. One flag threw it away at ${place(pointOf(size, mistake.cell))}, which it had first reached with more breaks spent.`;
}

function describeRoute(size: Size, answer: Answer): [headline: string, rest: string] {
  const { route, broken, breaks, cellsWithoutBreak, breaksNeeded } = answer;
  if (!route) {
    const allowed = breaks === 0 ? 'without a break' : `with ${count(breaks, 'break')}`;
    const cure = breaksNeeded > breaks ? ` It takes ${count(breaksNeeded, 'break')}.` : '';
    return ['No route', ` ${allowed}.${cure}`];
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

export function describeTime(ms: number): string {
  return ms < 0.1 ? 'under 0.1 ms' : `${ms < 10 ? ms.toFixed(1) : figure(Math.round(ms))} ms`;
}

export function describeEffort({ searches, states, ms }: Effort): string {
  return `${figure(searches)} ${searches === 1 ? 'search' : 'searches'}, ${count(states, 'state')}, ${describeTime(ms)}.`;
}
