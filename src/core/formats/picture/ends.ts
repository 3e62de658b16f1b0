// Settles a picture's start and goal: its marks first, then the gaps in its outer wall.
import { pointOf } from '../../model/geometry.ts';
import { type Ends } from '../../model/maze.ts';
import { formatPosition } from '../../words.ts';
import { GOAL, type Grid, OPEN, START } from '../reading.ts';
import { type Layout } from './layout.ts';
import { hasOuterWall, rimOf } from './margin.ts';
import { type Mark } from './marks.ts';

const NAMES = ['start', 'goal'] as const;
const KINDS = { start: START, goal: GOAL };

/** The middle cell of each gap in the outer wall, in reading order. */
function gapsOf(grid: Grid): number[] {
  if (!hasOuterWall(grid)) return [];
  const rim = rimOf(grid);
  // Set out from a wall and come back to it, so that no gap is met twice.
  const wall = rim.findIndex((cell) => grid.cells[cell] !== OPEN);
  const round = [...rim.slice(wall), ...rim.slice(0, wall + 1)];
  const gaps: number[] = [];
  for (let at = 1, lastWall = 0; at < round.length; at++) {
    if (grid.cells[round[at]] === OPEN) continue;
    if (at > lastWall + 1) gaps.push(round[(lastWall + at) >> 1]);
    lastWall = at;
  }
  return gaps.toSorted((a, b) => a - b);
}

/** Green is the start and red the goal. Other colours fill what is left, in reading order. */
function rolesOf(marks: readonly Mark[]): Record<keyof Ends, Mark | undefined> {
  const [green, red] = ['green', 'red'].map((name) => marks.find(({ hue }) => hue === name));
  const others = marks
    .filter((mark) => mark !== green && mark !== red)
    .slice(0, Number(!green) + Number(!red))
    .toSorted((a, b) => a.cell - b.cell);
  return { start: green ?? others.shift(), goal: red ?? others.shift() };
}

/** The layout's grid with START and GOAL in it, where the picture shows them. */
export function gridWithEnds(
  layout: Layout,
  marks: readonly Mark[],
  given: Ends,
  notices: string[],
): Grid {
  const { grid, isExact, isCropped } = layout;
  const cells = grid.cells.slice();
  const place = (cell: number): string => formatPosition(pointOf(grid, cell));
  const roles = rolesOf(marks);
  for (const name of NAMES) {
    const mark = roles[name];
    if (!mark || given[name]) continue;
    cells[mark.cell] = KINDS[name];
    const isPlain = isExact && !mark.isMoved && mark.hue === (name === 'start' ? 'green' : 'red');
    const where = mark.isMoved ? 'the open cell nearest to the' : 'the';
    if (!isPlain) notices.push(`The ${name} is ${where} ${mark.hue} mark: ${place(mark.cell)}.`);
  }
  for (const mark of marks) {
    if (mark !== roles.start && mark !== roles.goal)
      notices.push(`The ${mark.hue} mark at ${place(mark.cell)} was read as an open cell.`);
  }

  // Plain blocks with no margin are a table of cells, and have a table's ends.
  const gaps = isExact && !isCropped ? [] : gapsOf(grid);
  const [start, goal] = NAMES.map((name) => {
    const point = given[name];
    return point ? point[1] * grid.width + point[0] : roles[name]?.cell;
  });
  const distance = (a: number, b: number): number => {
    const [[ax, ay], [bx, by]] = [pointOf(grid, a), pointOf(grid, b)];
    return Math.abs(ax - bx) + Math.abs(ay - by);
  };
  // An end that is known has taken the gap beside it.
  const farthestFrom = (end: number): number | undefined =>
    gaps
      .filter((gap) => distance(gap, end) > 1)
      .toSorted((a, b) => distance(b, end) - distance(a, end))[0];
  const takeGap = (name: keyof Ends, gap: number | undefined): void => {
    if (gap === undefined) return;
    cells[gap] = KINDS[name];
    const which = gaps.length > 2 ? `one of the ${gaps.length} gaps` : 'a gap';
    notices.push(`No ${name} is marked, so it is ${which} in the outer wall: ${place(gap)}.`);
  };
  if (start !== undefined) {
    if (goal === undefined) takeGap('goal', farthestFrom(start));
  } else if (goal !== undefined) takeGap('start', farthestFrom(goal));
  else if (gaps.length === 1) takeGap(2 * gaps[0] < cells.length ? 'start' : 'goal', gaps[0]);
  else {
    takeGap('start', gaps[0]);
    takeGap('goal', gaps.at(-1));
  }
  return { ...grid, cells };
}
