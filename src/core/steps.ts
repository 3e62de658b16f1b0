/**
 * A computation that pauses often, so that its driver can stop it or show its progress. Each pause
 * yields the work done since the last one, in units of about one search state.
 */
export type Steps<Result = void> = Generator<number, Result, void>;

export function finish<Result>(steps: Generator<unknown, Result, void>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** Runs `steps`, telling `onWork` of each pause. */
export function* metered<Result>(
  steps: Steps<Result>,
  onWork: (work: number) => void,
): Steps<Result> {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
    onWork(step.value);
    yield step.value;
  }
}

/** Interleaves computations, giving each work in proportion to its share, until all have ended. */
export function* together(...parts: [steps: Steps, share: number | (() => number)][]): Steps {
  const running = parts.map(([steps, share]) => ({ steps, share, spent: 0 }));
  while (running.length > 0) {
    const next = running.reduce((a, b) => (b.spent < a.spent ? b : a));
    const step = next.steps.next();
    if (step.done) {
      running.splice(running.indexOf(next), 1);
    } else {
      next.spent += step.value / (typeof next.share === 'number' ? next.share : next.share());
      yield step.value;
    }
  }
}

/** Runs `steps` for about `work`, and leaves the rest to be resumed. */
export function* upTo(work: number, steps: Steps): Steps {
  for (let left = work; left > 0;) {
    const step = steps.next();
    if (step.done) return;
    left -= step.value;
    yield step.value;
  }
}
