import { type Failure, type Snapshot, statesExpected } from '../core/jobs/messages.ts';
import { maximizeInParallel, type MaximizeOrder } from '../core/jobs/parallel-maximize.ts';
import { threadCountFor } from '../core/jobs/thread-plan.ts';
import type { ThreadPool } from '../core/jobs/thread-pool.ts';
import { mazeOf } from '../core/model/maze.ts';
import { Recording } from './recording.ts';
import type { Action } from './session/actions.ts';
import { describeFailure, type JobNews, type PendingJob, type SearchJob } from './session/jobs.ts';
import { pendingJobs } from './session/runs.ts';
import type { Session } from './session/session.ts';

export interface Device {
  readonly cores: number;
  /** The bytes that one search may take, on all its threads together. */
  readonly memory: number;
}

/** Memory sets the width of the beams, so a search that must repeat exactly gets the same everywhere. */
const REPEATABLE: Device = { cores: 1, memory: 100e6 };

/** Makes the threads do what the session asks for: every job in it runs, and no other. */
export class JobRunner {
  private readonly pool: ThreadPool;
  private readonly device: Device;
  private readonly dispatch: (action: Action) => void;
  private readonly running = new Map<PendingJob, AbortController>();

  constructor(pool: ThreadPool, device: Device, dispatch: (action: Action) => void) {
    this.pool = pool;
    this.device = device;
    this.dispatch = dispatch;
  }

  /** `session` is asked afresh for each job, since one that cannot start reports so at once. */
  follow(session: () => Session): void {
    const { running } = this;
    const wanted = pendingJobs(session());
    for (const [job, stopping] of running) {
      if (wanted.includes(job)) continue;
      running.delete(job);
      stopping.abort();
    }
    for (const job of wanted) {
      if (running.has(job) || !pendingJobs(session()).includes(job)) continue;
      const stopping = new AbortController();
      running.set(job, stopping);
      this.start(job, stopping.signal);
    }
  }

  private start(job: PendingJob, signal: AbortSignal): void {
    const report = (news: JobNews): void => this.dispatch({ type: 'news', job, news });
    const onEnd = (failure: Failure | null): void => report({ type: 'end', failure });
    if (job.type === 'search') {
      return maximizeInParallel(this.pool, this.orderFor(job), signal, {
        onProgress: (progress) => report({ type: 'progress', progress }),
        onThreadLost: (failure) =>
          this.dispatch({
            type: 'notify',
            notice: { kind: 'error', text: describeFailure(failure) },
          }),
        onEnd,
      });
    }
    const { puzzle } = job;
    let recording: Recording | null = null;
    const onSnapshot = (snapshot: Snapshot): void => {
      if (snapshot.type === 'progress' || snapshot.type === 'set') return;
      if (snapshot.type !== 'layers') return report(snapshot);
      recording ??= new Recording(
        mazeOf(puzzle).walls,
        statesExpected(puzzle, puzzle.rules.breaks),
        puzzle.level,
      );
      recording.append(snapshot.batch);
      report({
        type: 'recorded',
        recording,
        layers: recording.layerEnds.length,
        isWhole: snapshot.batch.isLast,
      });
    };
    this.pool.run(job, signal, { onSnapshot, onEnd });
  }

  private orderFor({ question, method, seed, limit }: SearchJob): MaximizeOrder {
    const { cores, memory } = 'work' in limit ? REPEATABLE : this.device;
    const threadCount = method === 'dfs' ? 1 : threadCountFor(question.board, cores);
    return {
      question,
      settings: { method, seed, threadCount, memory },
      isRecorded: true,
      ...limit,
    };
  }
}
