import { usesHeap } from '../../core/explain/methods/names.ts';
import type { MethodName } from '../../core/model/methods.ts';
import type { StepKind } from '../../core/route/trace.ts';

export interface Line {
  readonly depth: number;
  readonly text: string;
  /** The steps during which it is the current line. */
  readonly kinds: readonly StepKind[];
  /** In a wrong method: the right line, which this one has replaced. */
  readonly insteadOf?: string;
}

function line(depth: number, text: string, ...kinds: StepKind[]): Line {
  return { depth, text, kinds };
}

function withHeap(priority: string, isBeaten: string): Line[] {
  return [
    line(0, 'put the start in the heap', 'begin'),
    line(0, 'while the heap is not empty:'),
    line(1, `take the state of least ${priority}`, 'take'),
    line(1, 'if expanded with as few breaks: drop it', 'drop'),
    line(1, 'if it is the goal: stop', 'arrive'),
    line(1, 'for each neighbour:'),
    line(2, 'if wall and no break left: skip', 'skipWall'),
    line(2, `if ${isBeaten}: skip`, 'skipVisited', 'skipQueued'),
    line(2, 'add it to the heap', 'add'),
    line(0, 'there is no route', 'giveUp'),
  ];
}

function withQueue(isDone: string, isBlocked: string, isVisited: string): Line[] {
  return [
    line(0, 'put the first state in the queue', 'begin'),
    line(0, 'while the queue is not empty:'),
    ...(isDone ? [line(1, `if a new layer ${isDone}: stop`, 'arrive')] : []),
    line(1, 'take the oldest state', 'take'),
    line(1, 'for each neighbour:'),
    line(2, `if ${isBlocked}: skip`, 'skipWall'),
    line(2, `if ${isVisited}: skip`, 'skipVisited', 'skipFlagged'),
    line(2, 'mark it visited, add it to the queue', 'add'),
    line(0, 'nothing more can be reached', 'giveUp'),
  ];
}

export function pseudocodeOf(method: MethodName): Line[] {
  if (method === 'dijkstra') return withHeap('g', 'a route as good is known');
  // These add a way that ties with a waiting one, since the newest entry goes first.
  if (usesHeap(method))
    return withHeap(method === 'greedy' ? 'h' : 'f = g + h', 'expanded or beaten already');
  const [noBreak, flagged] = ['wall and no break left', 'visited[cell]'];
  switch (method) {
    case 'bfs':
      return withQueue('holds the goal', noBreak, 'visited[cell][breaks]');
    case 'one-flag':
      return pseudocodeOf('bfs').map((each) =>
        each.kinds.includes('skipFlagged')
          ? { ...each, text: `if ${flagged}: skip`, insteadOf: each.text }
          : each,
      );
    case 'each-wall':
      return withQueue('holds the goal', 'wall, but not the removed one', flagged);
    case 'two-sided':
      return withQueue('', noBreak, flagged).map((each) =>
        each.text === 'for each neighbour:' ? line(1, 'if not a wall, for each neighbour:') : each,
      );
    default:
      return withQueue('has found both ends', 'wall', flagged);
  }
}
