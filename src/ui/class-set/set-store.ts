// The set is kept outside its dialog, so that it lasts while one of its mazes is on the board.
import { useEffect } from 'react';
import { create } from 'zustand';
import { DEFAULT_SET, type SetRequest } from '../../core/check/maze-set.ts';
import type { SolvedPuzzle } from '../../core/jobs/messages.ts';
import { useApp } from '../hooks.ts';

export interface ClassSet {
  readonly request: SetRequest;
  /** Null until they are made. */
  readonly mazes: readonly SolvedPuzzle[] | null;
  /** Why they were not made. */
  readonly fault: string | null;
  /** The position of the first maze in view. */
  readonly firstShown: number;
}

const UNMADE = { mazes: null, fault: null, firstShown: 0 };

const useStored = create<ClassSet>(() => ({ request: { ...DEFAULT_SET, count: 30 }, ...UNMADE }));

export function changeRequest(changes: Partial<SetRequest>): void {
  useStored.setState(({ request }) => ({ request: { ...request, ...changes }, ...UNMADE }));
}

export function showFrom(firstShown: number): void {
  useStored.setState({ firstShown });
}

/** The set that was asked for, which a worker makes for as long as the component is there. */
export function useClassSet(): ClassSet {
  const { pool } = useApp();
  const set = useStored();
  const { request } = set;
  useEffect(() => {
    if (useStored.getState().mazes) return undefined;
    const stopping = new AbortController();
    // A worker's news can come between a change and the render that stops it.
    const report = (news: Partial<ClassSet>): void =>
      useStored.setState((now) => (now.request === request ? news : now));
    report(UNMADE);
    pool.run({ type: 'set', request }, stopping.signal, {
      onSnapshot: (snapshot) => snapshot.type === 'set' && report({ mazes: snapshot.mazes }),
      onEnd: (failure) => failure && report({ fault: failure.message }),
    });
    return () => stopping.abort();
  }, [pool, request]);
  return set;
}
