import { obstaclesOf, type Puzzle } from '../model/puzzle.ts';
import { pathOf } from '../route/route.ts';
import { count, formatNumber, routeLength } from '../words.ts';
import { areWallsProved, type Incumbent, isLengthProved } from './incumbent.ts';

/** The incumbent in plain words, as a headline and the rest of the text. */
export function describeIncumbent(
  puzzle: Puzzle,
  incumbent: Incumbent,
): [headline: string, rest: string] {
  const walls = incumbent.added === 0 ? 'no added walls' : count(incumbent.added, 'added wall');
  const obstacles = obstaclesOf({ ...puzzle, walls: incumbent.walls });
  const broken = pathOf(incumbent.route).filter((cell) => obstacles[cell]).length;
  const walker = broken > 0 ? `, even after ${count(broken, 'break')}` : '';
  const bound = `Upper bound: ${formatNumber(incumbent.upperBound)}.`;
  let proof = 'Not proved longest.';
  if (areWallsProved(incumbent)) proof = 'Proved longest, with the fewest walls.';
  else if (isLengthProved(incumbent)) proof = 'Proved longest; fewest walls not proved.';
  return [routeLength(incumbent.route), ` with ${walls}${walker}. ${proof} ${bound}`];
}
