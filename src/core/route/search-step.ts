/** What a search can do in one step. */
export type StepKind =
  /** It puts its first state in the queue. */
  | 'begin'
  /** It takes a state from the queue, to expand it or, if a better one came first, to drop it. */
  | 'take'
  | 'drop'
  /** It adds a neighbour to the queue, perhaps in the place of a worse arrival. */
  | 'add'
  | 'replace'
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
  return kind === 'begin' || kind === 'add' || kind === 'replace';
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
}

/** Hears of every step of a search, as the search makes it. */
export type SearchObserver = (step: SearchStep) => void;
