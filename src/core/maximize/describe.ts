import { count, figure, routeLength } from '../words.ts';
import { areWallsProved, isLengthProved, type Standing } from './standing.ts';

/** The standing in plain words, as a headline and the rest of the text. */
export function describeStanding(standing: Standing): [headline: string, rest: string] {
  const walls = standing.walls === 0 ? 'no added walls' : count(standing.walls, 'added wall');
  const broken = standing.route.filter((cell) => standing.maze.walls[cell]).length;
  const walker = broken > 0 ? `, even after ${count(broken, 'break')}` : '';
  const bound = `Upper bound: ${figure(standing.upperBound)}.`;
  let proof = 'Not proved longest.';
  if (areWallsProved(standing)) proof = 'Proved longest, with the fewest walls.';
  else if (isLengthProved(standing)) proof = 'Proved longest; fewest walls not proved.';
  return [routeLength(standing.route.length), ` with ${walls}${walker}. ${proof} ${bound}`];
}
