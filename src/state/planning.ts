import { type Maze } from '../core/maze/maze.ts';
import { type Spawn, WorkerClient } from '../worker/client.ts';
import { type Stores } from './stores.ts';

/** Keeps the overlay of what one more wall would gain in step with the maze, while it is on. */
export function followGains({ editor, view, gains, notices }: Stores, spawn: Spawn): void {
  const client = new WorkerClient(spawn);
  let asked: { maze: Maze; breaks: number } | null = null;
  let isBusy = false;

  const update = (): void => {
    const { maze, against: breaks } = editor.getState().puzzle;
    if (!view.getState().showGains) {
      if (!asked) return;
      client.terminate();
      [asked, isBusy] = [null, false];
      return gains.setState({ maze: null, byCell: null });
    }
    if (isBusy || (asked?.maze === maze && asked.breaks === breaks)) return;
    [asked, isBusy] = [{ maze, breaks }, true];
    client.start(
      { type: 'gains', maze, breaks },
      {
        onSnapshot(snapshot) {
          if (snapshot.type === 'gains') gains.setState({ maze, byCell: snapshot.gains });
        },
        onEnd(failure) {
          isBusy = false;
          if (failure === null) return update();
          notices.getState().fail(failure);
          view.setState({ showGains: false });
        },
      },
    );
  };
  editor.subscribe(update);
  view.subscribe(update);
}
