import { type Failure, type Snapshot, statesExpected } from '../core/jobs/messages.ts';
import { type ThreadPool } from '../core/jobs/thread-pool.ts';
import { mazeOf } from '../core/model/classic.ts';
import { withRules } from '../core/model/puzzle.ts';
import { Recording } from './recording.ts';
import { NO_RUN, type SolveRun } from './run.ts';
import { type Stores } from './stores.ts';

/** On larger boards, only the route follows a stroke; the layers come when it ends. */
const MOST_CELLS_FOR_LIVE_LAYERS = 20_000;
/** Past this, memory is short: only a press of Solve records layers, and its worker is then ended. */
const HUGE_CELLS = 1_000_000;

const FRESH: SolveRun = {
  kind: 'solve',
  busy: true,
  live: false,
  answer: null,
  whatIf: null,
  recording: null,
  layers: 0,
};

/** Runs Solve, and runs it again as the maze is edited. */
export class Solving {
  private readonly stores: Stores;
  private readonly pool: ThreadPool;
  private stopping = new AbortController();
  private isAnswerDue = false;
  private isOutdated = false;

  constructor(stores: Stores, pool: ThreadPool) {
    this.stores = stores;
    this.pool = pool;
  }

  /** `live` puts the result straight on the board, without the animation. */
  start(live = false): void {
    const { runs, playback, view } = this.stores;
    runs.setState({ run: { ...FRESH, live } });
    const animate = !live && !view.getState().reducedMotion;
    playback.setState({ position: animate ? 0 : Infinity, playing: animate });
    this.request();
  }

  /** Solves again, showing the old result meanwhile. Edits wait for an answer that is on its way. */
  refresh(): void {
    this.stores.playback.setState({ position: Infinity, playing: false });
    this.update({ busy: true, live: true });
    if (this.isAnswerDue && this.stores.editor.getState().gestureFrom) this.isOutdated = true;
    else this.request();
  }

  stop(): void {
    const { runs } = this.stores;
    this.stopping.abort();
    // An answer to an older maze must not outlive the search for the new one.
    if (this.isAnswerDue && runs.getState().run.kind === 'solve') runs.setState({ run: NO_RUN });
    this.isAnswerDue = false;
    this.update({ busy: false });
  }

  private request(): void {
    const { editor, view, runs, notices } = this.stores;
    const { puzzle, gestureFrom } = editor.getState();
    const maze = mazeOf(puzzle);
    const breaks = puzzle.rules.isChallenge ? puzzle.rules.against : puzzle.rules.breaks;
    const { run } = runs.getState();
    const isSmall = maze.walls.length <= MOST_CELLS_FOR_LIVE_LAYERS;
    const isHuge = maze.walls.length > HUGE_CELLS;
    const withLayers = isSmall || !(gestureFrom || (isHuge && run.kind === 'solve' && run.live));
    let recording: Recording | null = null;
    this.isAnswerDue = true;
    this.isOutdated = false;
    if (!isSmall) this.update({ recording: null, layers: 0 });

    const onSnapshot = (snapshot: Snapshot): void => {
      if (snapshot.type === 'answer') {
        this.isAnswerDue = false;
        this.update({ answer: snapshot.answer, whatIf: snapshot.whatIf });
        if (this.isOutdated) this.request();
      } else if (snapshot.type === 'layers') {
        recording ??= new Recording(maze.walls.length, statesExpected(puzzle, breaks));
        recording.append(snapshot.batch);
        this.update({ recording, layers: recording.layerEnds.length });
      }
    };
    const onEnd = (failure: Failure | null): void => {
      if (failure !== null) notices.getState().fail(failure.message);
      if (runs.getState().run.kind === 'solve') this.stop();
    };
    const { showWhatIf: withWhatIf, method } = view.getState();
    this.stopping.abort();
    this.stopping = new AbortController();
    this.pool.run(
      { type: 'solve', puzzle: withRules(puzzle, { breaks }), method, withLayers, withWhatIf },
      this.stopping.signal,
      { onSnapshot, onEnd },
    );
  }

  private update(changes: Partial<SolveRun>): void {
    const { run } = this.stores.runs.getState();
    if (run.kind === 'solve') this.stores.runs.setState({ run: { ...run, ...changes } });
  }
}
