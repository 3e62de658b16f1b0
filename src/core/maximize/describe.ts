import { obstaclesOf, type Puzzle } from '../model/puzzle.ts';
import { pathOf } from '../route/route.ts';
import { count, formatNumber } from '../words.ts';
import { areWallsProved, type Incumbent, isLengthProved } from './incumbent.ts';

/** How a maze was made, as the opening of a sentence. */
export function describeWalls(puzzle: Puzzle, { walls, route, added }: Incumbent): string {
  const obstacles = obstaclesOf({ ...puzzle, walls });
  const broken =
    puzzle.rules.against > 0 ? pathOf(route).filter((cell) => obstacles[cell]).length : 0;
  return `With ${added === 0 ? 'no added walls' : count(added, 'added wall')}${broken > 0 ? ` and after ${count(broken, 'break')}` : ''}`;
}

/** One sentence on a maze from Maximize, and on what is proved of it under the puzzle's rules. */
export function describeIncumbent(puzzle: Puzzle, incumbent: Incumbent): string {
  const opening = describeWalls(puzzle, incumbent);
  if (!isLengthProved(incumbent)) {
    const [least, most] = [incumbent.route.cells, incumbent.upperBound].map(formatNumber);
    return `${opening}, this is the longest found; the best possible is between ${least} and ${most}.`;
  }
  const { budget } = puzzle.rules;
  const claim = `${opening}, this is proved the longest${budget === null ? '' : ` with ${count(budget, 'wall')} or fewer`}`;
  if (incumbent.added === 0) return `${claim}.`;
  return areWallsProved(incumbent)
    ? `${claim}, and no fewer walls will do.`
    : `${claim}, though fewer walls might do.`;
}
