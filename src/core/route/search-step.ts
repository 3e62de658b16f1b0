/** What a search can do in one step. */
export const STEP_KINDS = [
  /** It puts its first state in the queue. */
  'begin',
  /** It takes a state from the queue. */
  'take',
  /** It takes a state that a better one has overtaken, and drops it. */
  'drop',
  /** It looks at a neighbour, and adds it to the queue, perhaps in the place of a worse one. */
  'add',
  'replace',
  /** It looks at a neighbour, and skips it. */
  'skipWall',
  'skipVisited',
  'skipQueued',
  /** It ends. */
  'arrive',
  'giveUp',
] as const;

export type StepKind = (typeof STEP_KINDS)[number];

export interface SearchStep {
  readonly kind: StepKind;
  /** The state that the step is about. */
  readonly cell: number;
  readonly breaks: number;
  /** The search's own number for the queue entry that is added or taken, or that made it skip. */
  readonly entry?: number;
  /** The cost from the start and the estimate to the goal, in a search that keeps them. */
  readonly g?: number;
  readonly h?: number;
}

/** Hears of every step of a search, as the search makes it. */
export type SearchObserver = (step: SearchStep) => void;
