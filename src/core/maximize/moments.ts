import { clamp } from '../arrays.ts';
import { type Puzzle } from '../model/puzzle.ts';
import { type Incumbent } from './incumbent.ts';
import { type Activity } from './search-context.ts';

/** A real state of a search, kept so that it can be replayed. */
export interface Moment {
  /** The task that had just done a piece of its work, or else what had just happened. */
  readonly kind: Activity['task'] | 'start' | 'better' | 'tighter';
  readonly activity: Activity | null;
  readonly incumbent: Incumbent;
  readonly ms: number;
}

/** A maze takes about four bytes a cell, so the moments of one kind take at most 8 MB. */
const CELLS_FOR_A_KIND = 2e6;
const FEWEST_OF_A_KIND = 8;
/** Half of this still shows a few lines of each sweep, and a whole replay takes under a minute. */
const MOST_OF_A_KIND = 96;

/** Each kind has an allowance of its own, so that a long phase cannot crowd out a short one. */
export function momentsPerKind({ walls }: Puzzle): number {
  return clamp(
    2 * Math.floor(CELLS_FOR_A_KIND / walls.length / 2),
    FEWEST_OF_A_KIND,
    MOST_OF_A_KIND,
  );
}

function countsByKind(moments: readonly Moment[]): Map<Moment['kind'], number> {
  const counts = new Map<Moment['kind'], number>();
  for (const { kind } of moments) counts.set(kind, (counts.get(kind) ?? 0) + 1);
  return counts;
}

/** Keeps up to `most` moments of each kind, evenly spread from the first on. */
export function thinned(moments: readonly Moment[], most: number): Moment[] {
  const counts = countsByKind(moments);
  const seen = new Map<Moment['kind'], number>();
  return moments.filter(({ kind }) => {
    const at = seen.get(kind) ?? 0;
    seen.set(kind, at + 1);
    return at % Math.ceil((counts.get(kind) ?? 0) / most) === 0;
  });
}

/** Adds moments in turn. Whenever a kind has more than `most`, every other one of it is dropped. */
export function withMoments(
  known: readonly Moment[],
  news: readonly Moment[],
  most: number,
): Moment[] {
  let moments = [...known];
  const counts = countsByKind(known);
  for (const moment of news) {
    const { kind } = moment;
    let count = (counts.get(kind) ?? 0) + 1;
    moments.push(moment);
    if (count > most) {
      moments = thinned(moments, most);
      count = Math.ceil(count / 2);
    }
    counts.set(kind, count);
  }
  return moments;
}
