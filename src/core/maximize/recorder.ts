import { hasBetterMaze, type Incumbent } from './incumbent.ts';
import { type Moment } from './moments.ts';
import { type Activity } from './search-context.ts';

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
