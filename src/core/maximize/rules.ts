import { type Settings } from '../maze/puzzle.ts';

/** What a maze is built under. */
export interface Rules {
  /** The most walls that may be added, or null for any number. */
  readonly budget: number | null;
  /** The length that counts is that of a walker who may break this many walls. */
  readonly breaks: number;
}

export const PLAIN_RULES: Rules = { budget: null, breaks: 0 };

export function arePlain({ budget, breaks }: Rules): boolean {
  return budget === null && breaks === 0;
}

/** In place of a gain: a wall here would leave no route without a break, which no rules allow. */
export const SEALS = -1;

export function rulesOf({ budget, against }: Settings): Rules {
  return { budget, breaks: against };
}
