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
