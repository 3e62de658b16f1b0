import { firstIncumbent } from '../../maximize/first-incumbent.ts';
import { type Incumbent } from '../../maximize/incumbent.ts';
import { Maximizer } from '../../maximize/maximizer.ts';
import { momentsPerKind } from '../../maximize/moments.ts';
import { checkSupported } from '../../maximize/portfolio.ts';
import { Recorder } from '../../maximize/recorder.ts';
import { type MaximizeJob } from '../messages.ts';
import { type Task } from './task.ts';

/** The depth-first search is there to be watched: at first it takes one step a frame. */
const WATCHED_WORK = 30_000;
const FRAME_MS = 16;

export function maximizeTask({ puzzle, settings, resume, work, isRecorded }: MaximizeJob): Task {
  checkSupported(puzzle, settings.method);
  const first = resume ?? firstIncumbent(puzzle);
  let maximizer: Maximizer | null = null;
  let sent: Incumbent | null = null;
  const recorder = isRecorded ? new Recorder(momentsPerKind(puzzle)) : null;
  const started = (): Maximizer => {
    if (maximizer) return maximizer;
    maximizer = new Maximizer(puzzle, settings, first);
    if (recorder) maximizer.recordTo(recorder);
    return maximizer;
  };
  const isWatched = (): boolean =>
    settings.method === 'dfs' && (maximizer?.work ?? 0) < WATCHED_WORK;
  return {
    waitsForReceiver: false,
    get restMs() {
      return isWatched() ? FRAME_MS : 0;
    },
    // The first maze goes out before the search sets itself up.
    workUntil: (deadline) => sent === null || started().stepUntil(isWatched() ? 0 : deadline, work),
    merge: (incumbent) => started().merge(incumbent),
    takeSnapshot() {
      const latest = maximizer?.incumbent ?? first;
      const incumbent = latest === sent ? null : latest;
      sent = latest;
      const activity = maximizer?.activity ?? { task: 'bound', box: null };
      const moments = recorder?.take() ?? [];
      return { type: 'progress', ...structuredClone({ activity, incumbent }), moments };
    },
  };
}
