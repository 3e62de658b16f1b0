import { useEffect, useRef, useState } from 'react';
import { messageOf } from '../../core/errors.ts';

export type TaskState<Progress, Result> =
  | { readonly status: 'idle' }
  | { readonly status: 'running' | 'stopped'; readonly progress: Progress }
  | { readonly status: 'done'; readonly result: Result }
  | { readonly status: 'failed'; readonly message: string };

type Work<Progress, Result> = (
  signal: AbortSignal,
  report: (progress: Progress) => void,
) => Promise<Result>;

interface Task<Progress, Result> {
  readonly state: TaskState<Progress, Result>;
  readonly start: (progress: Progress, work: Work<Progress, Result>) => void;
  readonly stop: () => void;
  /** Stops the work, and forgets what it said. */
  readonly reset: () => void;
}

/** Work that belongs to a component: one piece at a time, which stops when the component goes. */
export function useTask<Progress, Result>(): Task<Progress, Result> {
  const [state, setState] = useState<TaskState<Progress, Result>>({ status: 'idle' });
  const running = useRef<AbortController>(null);
  useEffect(() => () => running.current?.abort(), []);
  return {
    state,
    start(first, work) {
      running.current?.abort();
      const { signal } = (running.current = new AbortController());
      const update = (next: typeof state): void => (signal.aborted ? undefined : setState(next));
      const report = (progress: Progress): void => update({ status: 'running', progress });
      report(first);
      work(signal, report).then(
        (result) => update({ status: 'done', result }),
        (error: unknown) => update({ status: 'failed', message: messageOf(error) }),
      );
    },
    stop() {
      running.current?.abort();
      setState((now) => (now.status === 'running' ? { ...now, status: 'stopped' } : now));
    },
    reset() {
      running.current?.abort();
      setState({ status: 'idle' });
    },
  };
}
