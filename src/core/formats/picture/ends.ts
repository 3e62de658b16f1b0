// Tells which of a picture's coloured marks are its start and its goal.
import { pointOf } from '../../model/geometry.ts';
import { type Ends } from '../../model/maze.ts';
import { formatPosition } from '../../words.ts';
import { END_MARKS, END_NAMES } from '../ends.ts';
import { type Grid } from '../reading.ts';
import { type Layout } from './layout.ts';
import { type Mark } from './marks.ts';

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
  const { grid, isExact } = layout;
  const cells = grid.cells.slice();
  const place = (cell: number): string => formatPosition(pointOf(grid, cell));
  const roles = rolesOf(marks);
  for (const name of END_NAMES) {
    const mark = roles[name];
    if (!mark || given[name]) continue;
    cells[mark.cell] = END_MARKS[name];
    const isPlain = isExact && !mark.isMoved && mark.hue === (name === 'start' ? 'green' : 'red');
    const where = mark.isMoved ? 'the open cell nearest to the' : 'the';
    if (!isPlain) notices.push(`The ${name} is ${where} ${mark.hue} mark: ${place(mark.cell)}.`);
  }
  for (const mark of marks) {
    if (mark !== roles.start && mark !== roles.goal)
      notices.push(`The ${mark.hue} mark at ${place(mark.cell)} was read as an open cell.`);
  }
  return { ...grid, cells };
}
