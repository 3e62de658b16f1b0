import { createStore, type StoreApi } from 'zustand/vanilla';
import type { ThreadPool } from '../core/jobs/thread-pool.ts';
import { sameSize } from '../core/model/geometry.ts';
import { createDisplayStore, type Display, type DisplayStore, FITTED } from './display.ts';
import { type Device, JobRunner } from './job-runner.ts';
import type { Action } from './session/actions.ts';
import { settledPuzzle } from './session/history.ts';
import { editedHistory, type Session, withAnswer } from './session/session.ts';
import { transition } from './session/transition.ts';
import { SavedMazes } from './storage/saved-mazes.ts';
import { StoredAnswers } from './storage/stored-answers.ts';

export interface AppOptions {
  readonly session: Session;
  readonly pool: ThreadPool;
  readonly device: Device;
  /** Merely touching storage can throw, so it is asked for at each use. */
  readonly storage: () => Storage;
  readonly display?: Partial<Display>;
}

export interface App {
  /** It can be read and watched. Only `dispatch` changes it. */
  readonly session: Pick<StoreApi<Session>, 'getState' | 'getInitialState' | 'subscribe'>;
  readonly dispatch: (action: Action) => void;
  readonly display: DisplayStore;
  readonly savedMazes: SavedMazes;
  readonly storedAnswers: StoredAnswers;
  /** For work that belongs to a dialog. The session's own jobs start by themselves. */
  readonly pool: ThreadPool;
}

export function createApp(options: AppOptions): App {
  const session = createStore<Session>(() => options.session);
  const display = createDisplayStore(options.display ?? {});
  const savedMazes = new SavedMazes(options.storage);
  const storedAnswers = new StoredAnswers(savedMazes);
  const dispatch = (action: Action): void => {
    const before = session.getState();
    let after = transition(before, action);
    if (after === before) return;
    // Answers are read when their level comes on the board. The action then runs as if they had always been there.
    const recalled = display.getState().embedded
      ? []
      : storedAnswers.unread(settledPuzzle(after.maze));
    if (recalled.length > 0) after = transition(recalled.reduce(withAnswer, before), action);
    const isResized = !sameSize(
      editedHistory(before).puzzle.level,
      editedHistory(after).puzzle.level,
    );
    if (isResized || action.type === 'open') display.setState({ camera: FITTED });
    session.setState(after, true);
    jobs.follow(session.getState);
  };
  const jobs = new JobRunner(options.pool, options.device, dispatch);
  return { session, dispatch, display, savedMazes, storedAnswers, pool: options.pool };
}

export function tell({ dispatch }: App, text: string): void {
  dispatch({ type: 'notify', notice: { kind: 'note', text } });
}

export function fail({ dispatch }: App, text: string): void {
  dispatch({ type: 'notify', notice: { kind: 'error', text } });
}
