import { readLink } from '../../core/formats/link/link.ts';
import type { App } from '../app.ts';
import type { Counterexample } from '../session/session.ts';

const KEY = 'mazebreak.failure';

function read(storage: () => Storage): Counterexample | null {
  try {
    const stored = JSON.parse(storage().getItem(KEY) ?? '') as Counterexample;
    const { program, failure } = stored;
    if (typeof program.source !== 'string' || typeof failure.diagnosis !== 'string') return null;
    return { ...stored, puzzle: readLink(failure.link).puzzle, isRestored: true };
  } catch {
    return null;
  }
}

function write(storage: () => Storage, counterexample: Counterexample | null): void {
  try {
    // If the new one does not fit, the old one must not come back in its place.
    storage().removeItem(KEY);
    if (!counterexample) return;
    storage().setItem(KEY, JSON.stringify({ ...counterexample, puzzle: undefined }));
  } catch {
    // Running the test again brings the failure back.
  }
}

/** Keeps the latest failure of Test my code in the tab's own storage, so that it survives a reload. */
export function followFailedTest({ session, dispatch }: App, storage: () => Storage): void {
  const restored = read(storage);
  if (restored) dispatch({ type: 'assume', facts: { counterexample: restored } });
  session.subscribe(({ counterexample }, before) => {
    if (counterexample !== before.counterexample) write(storage, counterexample);
  });
}
