import { MOST_STEPS, NO_CELL } from '../../route/movement.ts';
import { NO_STATE, type Trace } from '../../route/trace.ts';
import type { Steps } from '../../steps.ts';
import type { Problem } from './problem.ts';

const PAGE_BITS = 12;

/** `visited[cell][breaks]`, a bit each. Its pages are made when first touched, as cells × breaks may be billions. */
class Visited {
  private readonly planes: (Int32Array | undefined)[][] = [];

  /** Sets a flag, and says whether it was new. */
  mark(cell: number, breaks: number): boolean {
    const pages = (this.planes[breaks] ??= []);
    const page = (pages[cell >> PAGE_BITS] ??= new Int32Array(1 << (PAGE_BITS - 5)));
    const word = (cell & ((1 << PAGE_BITS) - 1)) >> 5;
    const before = page[word];
    page[word] |= 1 << (cell & 31);
    return page[word] !== before;
  }
}

/**
 * The textbook's breadth-first search over (cell, breaks used). Adds one layer to `trace` per step,
 * yields its size, and returns the path, or null when there is none.
 *
 * `hasOneFlag` makes the common mistake of `visited[cell]`: an arrival that has spent its breaks
 * then shuts out a later one that has not.
 */
export function* breadthFirst(
  { maze: { start, goal }, movement, breaks }: Problem,
  trace: Trace,
  hasOneFlag = false,
): Steps<Int32Array | null> {
  const { obstacles } = movement;
  const { observer } = trace;
  const visited = new Visited();
  const steps = new Int32Array(MOST_STEPS);
  /** For the observer: by cell, the breaks of the arrival that set its one flag. */
  const flaggedWith = new Map<number, number>();
  visited.mark(start, 0);
  const first = trace.add(start, 0, NO_STATE);
  observer?.(trace.stepAbout('begin', first));
  /** Of the goal's states, the one with the fewest breaks. They are all in one layer. */
  let arrival = start === goal ? first : NO_STATE;

  const expand = (state: number): void => {
    observer?.(trace.stepAbout('take', state));
    const stepCount = movement.stepsFrom(trace.cells[state], steps);
    for (let step = 0; step < stepCount; step++) {
      const cell = steps[step];
      const used = trace.breaks[state] + obstacles[cell];
      if (used > breaks) {
        observer?.({ kind: 'skipWall', cell, breaks: used });
      } else if (visited.mark(cell, hasOneFlag ? 0 : used)) {
        const added = trace.add(cell, used, state);
        if (cell === goal && (arrival === NO_STATE || used < trace.breaks[arrival]))
          arrival = added;
        if (observer && hasOneFlag) flaggedWith.set(cell, used);
        observer?.(trace.stepAbout('add', added));
      } else if (observer) {
        const isBetter = used < (flaggedWith.get(cell) ?? 0);
        observer({ kind: isBetter ? 'skipFlagged' : 'skipVisited', cell, breaks: used });
      }
    }
  };

  for (let state = first; state < trace.length;) {
    const layerEnd = trace.length;
    yield layerEnd - state;
    if (arrival !== NO_STATE) {
      observer?.(trace.stepAbout('arrive', arrival));
      return trace.pathTo(arrival);
    }
    while (state < layerEnd) expand(state++);
  }
  observer?.({ kind: 'giveUp', cell: NO_CELL, breaks: 0 });
  return null;
}
