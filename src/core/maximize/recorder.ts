import { clamp } from '../arrays.ts';
import type { Box } from '../model/geometry.ts';
import type { Puzzle } from '../model/puzzle.ts';
import { hasBetterMaze, type Incumbent } from './incumbent.ts';

/** What the search is doing, and where on the board. */
export interface Activity {
  readonly task:
    | 'grow'
    | 'detour'
    | 'sweep'
    | 'stripes'
    | 'window'
    | 'walls'
    | 'bound'
    | 'ring'
    | 'fence'
    | 'anneal'
    | 'path'
    | 'branch'
    | 'backtrack';
  readonly box: Box | null;
  /** The part of the board that a sweep has crossed. */
  readonly covered?: Box;
  /** The cells of a path that is being tried. */
  readonly trial?: Int32Array;
}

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

/** The reports of one kind so far. */
interface Track {
  reports: number;
  /** One report in this many is kept. */
  stride: number;
  latest: Activity | null;
}

/**
 * Samples a search by the pieces of work that it reports, such as lines and windows, and never by
 * the clock, so the quickest search has as much to show as the slowest. A kind's stride doubles just
 * when `withMoments` halves it, which keeps its moments evenly spread.
 */
export class Recorder {
  private readonly most: number;
  private readonly began = performance.now();
  private readonly tracks = new Map<Moment['kind'], Track>();
  private moments: Moment[] = [];

  /** `most` is the even number of moments that the receiver keeps of each kind. */
  constructor(most: number) {
    this.most = most;
  }

  noteActivity(activity: Activity, incumbent: Incumbent): void {
    const track = this.trackOf(activity.task);
    if (track.latest === activity) return;
    track.latest = activity;
    this.sample(activity.task, track, activity, incumbent);
  }

  noteChange(before: Incumbent, after: Incumbent): void {
    if (after.upperBound < before.upperBound)
      this.sample('tighter', this.trackOf('tighter'), null, after);
    else if (hasBetterMaze(after, before))
      this.sample('better', this.trackOf('better'), null, after);
  }

  /** The moments since the last call. */
  take(): Moment[] {
    const { moments } = this;
    this.moments = [];
    return moments;
  }

  private sample(
    kind: Moment['kind'],
    track: Track,
    activity: Activity | null,
    incumbent: Incumbent,
  ): void {
    const report = track.reports++;
    if (report % track.stride !== 0) return;
    if (report === this.most * track.stride) track.stride *= 2;
    this.moments.push({ kind, activity, incumbent, ms: performance.now() - this.began });
  }

  private trackOf(kind: Moment['kind']): Track {
    let track = this.tracks.get(kind);
    if (!track) this.tracks.set(kind, (track = { reports: 0, stride: 1, latest: null }));
    return track;
  }
}
