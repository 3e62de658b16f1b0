import { createStore, type StoreApi } from 'zustand/vanilla';
import { type ThreadPool } from '../core/jobs/thread-pool.ts';
import { sameSize } from '../core/model/geometry.ts';
import { type Device, JobRunner } from './job-runner.ts';
import { type Action } from './session/actions.ts';
import { editedHistory, type Session } from './session/session.ts';
import { transition } from './session/transition.ts';
import { SavedMazes } from './storage/saved-mazes.ts';
import { createViewStore, FITTED, type ViewState, type ViewStore } from './view.ts';

export interface AppOptions {
  readonly session: Session;
  readonly pool: ThreadPool;
  readonly device: Device;
  readonly storage?: () => Storage;
  readonly view?: Partial<ViewState>;
}

export interface App {
  /** It can be read and watched. Only `dispatch` changes it. */
  readonly session: Pick<StoreApi<Session>, 'getState' | 'getInitialState' | 'subscribe'>;
  readonly dispatch: (action: Action) => void;
  readonly view: ViewStore;
  readonly savedMazes: SavedMazes;
}

export function createApp(options: AppOptions): App {
  const { pool, device, storage = () => localStorage } = options;
  const session = createStore<Session>(() => options.session);
  const view = createViewStore(options.view ?? {});
  const dispatch = (action: Action): void => {
    const before = session.getState();
    const after = transition(before, action);
    if (after === before) return;
    const isResized = !sameSize(
      editedHistory(before).puzzle.level,
      editedHistory(after).puzzle.level,
    );
    if (isResized || action.type === 'open') view.setState({ camera: FITTED });
    session.setState(after, true);
    jobs.follow(session.getState);
  };
  const jobs = new JobRunner(pool, device, dispatch);
  jobs.follow(session.getState);
  return { session, dispatch, view, savedMazes: new SavedMazes(storage) };
}

export function tell({ dispatch }: App, text: string): void {
  dispatch({ type: 'notify', notice: { kind: 'note', text } });
}

export function fail({ dispatch }: App, text: string): void {
  dispatch({ type: 'notify', notice: { kind: 'error', text } });
}
