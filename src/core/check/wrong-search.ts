// One search over (cell, breaks used), with a switch for each way in which people get it wrong.
import { NO_STATE, type Trace } from '../route/trace.ts';
import { type Steps } from '../steps.ts';
import { type TestCase } from './judges.ts';

export type Direction = 'up' | 'right' | 'down' | 'left';
export const DIRECTIONS: readonly Direction[] = ['up', 'right', 'down', 'left'];

const OFFSETS = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] } as const;

/** With none of these, the search is right. They are plain data, so a worker can be sent them. */
export interface Flaws {
  /** The directions that it tries, in order. */
  readonly directions?: readonly Direction[];
  readonly hasOneFlag?: boolean;
  /** It takes the newest state first, and marks a state when it is added or when it is taken. */
  readonly stack?: 'marks-added' | 'marks-taken';
  readonly swapsSides?: boolean;
  /** The goal counts only once every break, or at least one, has been used. */
  readonly mustUse?: 'all' | 'one';
  /** Whether it gives up a route that reaches the goal too early, in place of walking on. */
  readonly stopsAtGoal?: boolean;
  readonly extraBreaks?: number;
  readonly neverBreaks?: boolean;
  /** From `width + height - slack` breaks it walks straight through, and adds `error` to the length. */
  readonly shortcut?: { readonly slack: number; readonly error: number };
  /** Added to the length of every route. */
  readonly lengthError?: number;
}

function takesShortcut({ shortcut }: Flaws, { maze, breaks }: TestCase): boolean {
  return shortcut !== undefined && breaks >= maze.width + maze.height - shortcut.slack;
}

/** How far the method's answer is from the true length of the route that it found. */
export function lengthErrorOf(flaws: Flaws, testCase: TestCase): number {
  return (takesShortcut(flaws, testCase) ? flaws.shortcut?.error : flaws.lengthError) ?? 0;
}

/** Like a teaching method, it adds states to the trace, yields how many a step, and returns its path. */
export function* wrongSearch(
  flaws: Flaws,
  testCase: TestCase,
  trace: Trace,
): Steps<Int32Array | null> {
  if (takesShortcut(flaws, testCase)) return yield* walkStraight(testCase, trace);
  const { width, height, walls, start } = testCase.maze;
  const { directions = DIRECTIONS, stack, mustUse } = flaws;
  const breaks = flaws.neverBreaks ? 0 : testCase.breaks + (flaws.extraBreaks ?? 0);
  const [columns, rows] = flaws.swapsSides ? [height, width] : [width, height];
  const leastUsed = mustUse === 'all' ? breaks : Number(mustUse === 'one');
  const marked = new Set<number>();
  const mark = (cell: number, used: number): boolean => {
    const key = flaws.hasOneFlag ? cell : used * walls.length + cell;
    return marked.size < marked.add(key).size;
  };

  const waiting = [trace.add(start, 0, NO_STATE)];
  if (stack !== 'marks-taken') mark(start, 0);
  for (let head = 0, shown = waiting[0]; head < waiting.length;) {
    const state = stack ? waiting.splice(-1)[0] : waiting[head++];
    const [cell, used] = [trace.cells[state], trace.breaks[state]];
    if (stack === 'marks-taken' && !mark(cell, used)) continue;
    if (state >= shown) {
      yield trace.length - shown;
      shown = trace.length;
    }
    const [x, y] = [cell % width, Math.floor(cell / width)];
    if (x === columns - 1 && y === rows - 1) {
      if (used >= leastUsed) return trace.pathTo(state);
      if (flaws.stopsAtGoal) continue;
    }
    for (const direction of directions) {
      const [toX, toY] = [x + OFFSETS[direction][0], y + OFFSETS[direction][1]];
      if (toX < 0 || toY < 0 || toX >= Math.min(width, columns) || toY >= Math.min(height, rows))
        continue;
      const next = toY * width + toX;
      const spent = used + walls[next];
      if (spent <= breaks && (stack === 'marks-taken' || mark(next, spent)))
        waiting.push(trace.add(next, spent, state));
    }
  }
  return null;
}

/** Along the top row and down the last column, through whatever is there. */
function* walkStraight({ maze }: TestCase, trace: Trace): Steps<Int32Array> {
  let state = trace.add(maze.start, 0, NO_STATE);
  yield 1;
  for (let cell = maze.start; cell !== maze.goal;) {
    cell += cell < maze.width - 1 ? 1 : maze.width;
    state = trace.add(cell, trace.breaks[state] + maze.walls[cell], state);
    yield 1;
  }
  return trace.pathTo(state);
}
