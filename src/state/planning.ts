import { type ThreadPool } from '../core/jobs/thread-pool.ts';
import { mazeOf } from '../core/model/classic.ts';
import { type Maze } from '../core/model/maze.ts';
import { type Stores } from './stores.ts';

/** Keeps the overlay of what one more wall would gain in step with the maze, while it is on. */
export function followGains({ editor, view, gains, notices }: Stores, pool: ThreadPool): void {
  let stopping = new AbortController();
  let asked: { maze: Maze; breaks: number } | null = null;
  let isBusy = false;

  const update = (): void => {
    const { puzzle } = editor.getState();
    const [maze, breaks] = [mazeOf(puzzle), puzzle.rules.against];
    if (!view.getState().showGains) {
      if (!asked) return;
      stopping.abort();
      stopping = new AbortController();
      [asked, isBusy] = [null, false];
      return gains.setState({ maze: null, byCell: null });
    }
    if (isBusy || (asked?.maze === maze && asked.breaks === breaks)) return;
    [asked, isBusy] = [{ maze, breaks }, true];
    pool.run({ type: 'gains', puzzle }, stopping.signal, {
      onSnapshot(snapshot) {
        if (snapshot.type === 'gains') gains.setState({ maze, byCell: snapshot.gains });
      },
      onEnd(failure) {
        isBusy = false;
        if (failure === null) return update();
        notices.getState().fail(failure.message);
        view.setState({ showGains: false });
      },
    });
  };
  editor.subscribe(update);
  view.subscribe(update);
}
