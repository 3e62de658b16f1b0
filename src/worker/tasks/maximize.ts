import { type Engine, firstStanding, Maximizer } from '../../core/maximize/maximizer.ts';
import { type Standing } from '../../core/maximize/standing.ts';
import { type MaximizeJob } from '../messages.ts';
import { type Task } from './task.ts';

/** The depth-first search is there to be watched: at first it takes one step a frame. */
const WATCHED_WORK = 30_000;
const FRAME_MS = 16;

export function maximizeTask({ board, settings, resume }: MaximizeJob, engine: Engine): Task {
  const first = resume ?? firstStanding(board, settings);
  let maximizer: Maximizer | null = null;
  let told: Standing | null = null;
  const started = (): Maximizer => (maximizer ??= new Maximizer(engine, board, settings, first));
  const isWatched = (): boolean =>
    settings.method === 'dfs' && (maximizer?.work ?? 0) < WATCHED_WORK;
  return {
    waitsForPage: false,
    get restMs() {
      return isWatched() ? FRAME_MS : 0;
    },
    // The first maze goes out before the search sets itself up.
    workUntil: (deadline) => told === null || started().stepUntil(isWatched() ? 0 : deadline),
    hear: (standing) => started().hear(standing),
    takeSnapshot() {
      const latest = maximizer?.standing ?? first;
      const standing = latest === told ? null : latest;
      told = latest;
      const activity = maximizer?.activity ?? { task: 'bound', box: null };
      return structuredClone({ type: 'progress', activity, standing });
    },
  };
}
