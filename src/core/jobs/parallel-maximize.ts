import { areWallsProved, combine, hasGained, type Incumbent } from '../maximize/incumbent.ts';
import type { Question } from '../maximize/question.ts';
import type { Activity, Moment } from '../maximize/recorder.ts';
import type { SearchSettings } from '../maximize/settings.ts';
import type { Failure } from './messages.ts';
import type { RunningJob, ThreadPool } from './thread-pool.ts';

/** A timer overflows past this, and would then fire at once. It is nearly 25 days. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;
/** Strategies take turns, so a task counts as under way for this long after it was last seen. */
const TURN_MS = 200;

export interface MaximizeOrder {
  readonly question: Question;
  /** `memory` is for all the threads together. */
  readonly settings: Omit<SearchSettings, 'threadIndex'>;
  /** The time limit, on a clock that starts when the first thread has loaded. A longer route may need more time afterwards. */
  readonly limitMs?: (best: Incumbent) => number;
  /** The search ends once it has gained nothing for this long, and for as long as its last gain took to come. */
  readonly patienceMs?: number;
  /** The limit on each thread's work. */
  readonly work?: number | undefined;
  /** Whether progress comes with moments for a replay. */
  readonly isRecorded?: boolean;
}

export interface MaximizeProgress {
  /** The best of all threads, which is a new object whenever it has improved. */
  readonly best: Incumbent;
  /** The latest activity of each task that is under way, on each thread. */
  readonly activities: readonly Activity[];
  /** What is newly recorded. A replay follows one thread: the first to load, for as long as it works. */
  readonly moments: readonly Moment[];
  readonly elapsedMs: number;
}

export interface MaximizeHandlers {
  onProgress(progress: MaximizeProgress): void;
  /** One thread has died, and the others go on. */
  onThreadLost(failure: Failure): void;
  /** Called once, unless the search is aborted first. */
  onEnd(failure: Failure | null): void;
}

/** Runs a whole search on each of several threads, and relays what each finds to the others. */
export function maximizeInParallel(
  pool: ThreadPool,
  order: MaximizeOrder,
  signal: AbortSignal,
  handlers: MaximizeHandlers,
): void {
  const {
    question,
    limitMs = (): number => Infinity,
    patienceMs = Infinity,
    work = Infinity,
    isRecorded = false,
  } = order;
  const { threadCount, memory } = order.settings;
  const ending = new AbortController();
  const stopped = ending.signal;
  if (signal.aborted) return;
  signal.addEventListener('abort', () => ending.abort(), { signal: stopped });
  const jobs: RunningJob[] = [];
  const sightings = new Map<string, { activity: Activity; elapsedMs: number }>();
  let followed: number | null = null;
  let best = question.first;
  let began: number | null = null;
  let gainedAtMs = 0;
  let working = threadCount;

  const end = (failure: Failure | null): void => {
    if (stopped.aborted) return;
    ending.abort();
    handlers.onEnd(failure);
  };
  let timer: ReturnType<typeof setTimeout> | undefined;
  stopped.addEventListener('abort', () => clearTimeout(timer));
  const endIn = (ms: number): void => {
    clearTimeout(timer);
    timer = setTimeout(() => end(null), Math.min(Math.ceil(ms), LONGEST_TIMER_MS));
  };
  const broadcast = (news: Incumbent, finder: number): void =>
    jobs.forEach((job, threadIndex) => threadIndex !== finder && job.merge(news));

  const start = (threadIndex: number): RunningJob => {
    const settings = { ...order.settings, threadIndex, memory: memory / threadCount };
    return pool.run({ type: 'maximize', question, settings, work, isRecorded }, stopped, {
      onSnapshot(snapshot) {
        if (snapshot.type !== 'progress') return;
        const { activity, incumbent } = snapshot;
        began ??= performance.now();
        followed ??= threadIndex;
        const elapsedMs = performance.now() - began;
        const before = best;
        best = incumbent ? combine(best, incumbent) : best;
        if (hasGained(before, best)) gainedAtMs = elapsedMs;
        const isStale = elapsedMs - gainedAtMs > Math.max(patienceMs, gainedAtMs);
        sightings.set(`${threadIndex} ${activity.task}`, { activity, elapsedMs });
        const activities = [...sightings.values()]
          .filter((sighting) => elapsedMs - sighting.elapsedMs < TURN_MS)
          .map((sighting) => sighting.activity);
        const moments = threadIndex === followed ? snapshot.moments : [];
        const msLeft = limitMs(best) - elapsedMs;
        if (!timer || best !== before) endIn(msLeft);
        handlers.onProgress({ best, activities, moments, elapsedMs });
        if (areWallsProved(best) || msLeft <= 0 || isStale) end(null);
        // A maze that is not the best may still have a better part, so every one is passed on.
        else if (incumbent) broadcast(incumbent, threadIndex);
      },
      onEnd(failure) {
        if (threadIndex === followed) followed = null;
        const isOnlyThreadLost = failure?.cause === 'thread';
        if (--working === 0 || (failure && !isOnlyThreadLost)) end(failure);
        else if (isOnlyThreadLost) handlers.onThreadLost(failure);
      },
    });
  };
  for (let threadIndex = 0; threadIndex < threadCount; threadIndex++) jobs.push(start(threadIndex));
}
