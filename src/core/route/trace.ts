import { withRoom } from '../arrays.ts';
import { InputError } from '../errors.ts';
import { MAX_STATES } from '../model/limits.ts';
import { formatNumber } from '../words.ts';

/** What a search can do in one step. */
export type StepKind =
  /** It puts its first state in the queue. */
  | 'begin'
  /** It takes a state from the queue, to expand it or, if a better one came first, to drop it. */
  | 'take'
  | 'drop'
  /** It adds a neighbour to the queue. */
  | 'add'
  /** It skips a neighbour. */
  | 'skipWall'
  | 'skipVisited'
  | 'skipQueued'
  /** It skips a neighbour that is flagged as visited, although this arrival has used fewer breaks. */
  | 'skipFlagged'
  /** It ends. */
  | 'arrive'
  | 'giveUp';

export function isQueued({ kind }: { readonly kind: StepKind }): boolean {
  return kind === 'begin' || kind === 'add';
}

export interface SearchStep {
  readonly kind: StepKind;
  /** The state that the step is about. */
  readonly cell: number;
  readonly breaks: number;
  /** The search's own number for the queue entry that is added or taken. */
  readonly entry?: number;
  /** The cost from the start and the estimate to the goal, in a search that keeps them. */
  readonly g?: number;
  readonly h?: number;
  /** In a heap, the least goes first among entries of equal priority and breaks. */
  readonly tieBreak?: number;
}

/** Hears of every step of a search, as the search makes it. */
export type SearchObserver = (step: SearchStep) => void;

export const NO_STATE = -1;

export class TooManyStates extends InputError {
  constructor(limit: number) {
    super(`This search is over the limit of ${formatNumber(limit)} states. Allow fewer breaks.`);
  }
}

/** The states of a search in the order it reached them. A state is a cell and the breaks used. */
export class Trace {
  length = 0;
  cells: Int32Array = new Int32Array(256);
  breaks: Int32Array = new Int32Array(256);
  /** The state that each one was reached from. */
  parents: Int32Array = new Int32Array(256);
  /** For a method that searches more than once: how often. */
  searches = 0;
  /** If watched, two entries for each of those searches: its first state, and the cell it is about. */
  readonly searchStarts: number[] = [];
  /** Whether it will be played back, and so must keep every search. */
  readonly isWatched: boolean;
  /** For the step inspector. A search tells it of everything that it does. */
  readonly observer: SearchObserver | null;
  private readonly limit: number;

  constructor(limit = MAX_STATES, isWatched = false, observer: SearchObserver | null = null) {
    this.observer = observer;
    this.limit = limit;
    this.isWatched = isWatched;
  }

  beginSearch(subject: number, needsEarlier = false): void {
    this.searches++;
    if (this.isWatched) this.searchStarts.push(this.length, subject);
    else if (!needsEarlier) this.length = 0;
  }

  add(cell: number, breaks: number, parent: number): number {
    if (this.length === this.limit) throw new TooManyStates(this.limit);
    if (this.length === this.cells.length) this.reserve(this.length + 1);
    this.cells[this.length] = cell;
    this.breaks[this.length] = breaks;
    this.parents[this.length] = parent;
    return this.length++;
  }

  stepAbout(kind: StepKind, state: number): SearchStep {
    return { kind, cell: this.cells[state], breaks: this.breaks[state], entry: state };
  }

  reserve(length: number): void {
    this.cells = withRoom(this.cells, length);
    this.breaks = withRoom(this.breaks, length);
    this.parents = withRoom(this.parents, length);
  }

  /** The cells from the start to a state. */
  pathTo(state: number): Int32Array {
    let length = 0;
    for (let at = state; at !== NO_STATE; at = this.parents[at]) length++;
    const route = new Int32Array(length);
    for (let at = state; at !== NO_STATE; at = this.parents[at]) route[--length] = this.cells[at];
    return route;
  }
}
