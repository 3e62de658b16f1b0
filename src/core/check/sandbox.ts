import { type TestCase } from './judges.ts';
import { type Program } from './program.ts';
import { referenceOf } from './references.ts';
import { type Harness, type Outcome, type Runner } from './runner.ts';

export interface SandboxRequest {
  readonly testCase: TestCase;
  readonly limitMs: number;
  readonly isReference: boolean;
}

/** A worker or a process that holds a `Harness` for the program, and one for its reference. If it dies, `run` answers with an exhausted crash. */
export interface Sandbox {
  run(request: SandboxRequest): Promise<Outcome>;
  terminate(): void;
}

export interface ClosableRunner extends Runner {
  close(): void;
}

/** The Python harness stops itself at the limit. Waiting for that saves loading Python again. */
const GRACE_MS = 400;

/** A runner that ends its sandbox when a solution will not stop, and starts another for the next case. */
export function sandboxRunner(start: () => Promise<Sandbox>): ClosableRunner {
  let current: Promise<Sandbox> | null = null;
  const started = (): Promise<Sandbox> => (current ??= start());
  const close = (): void => {
    // Whoever waited for a start that failed has been told already.
    void current?.then((sandbox) => sandbox.terminate()).catch(() => {});
    current = null;
  };

  const runnerOf =
    (isReference: boolean): Runner =>
    async (testCase, limitMs, signal) => {
      const sandbox = await started();
      signal.throwIfAborted();
      let giveUp = (): void => {};
      const givenUp = new Promise<null>((resolve) => (giveUp = () => resolve(null)));
      const timer = setTimeout(giveUp, limitMs + GRACE_MS);
      signal.addEventListener('abort', giveUp);
      try {
        const outcome = await Promise.race([
          sandbox.run({ testCase, limitMs, isReference }),
          givenUp,
        ]);
        if (!outcome || (outcome.kind === 'crash' && outcome.isExhausted)) close();
        return outcome ?? { kind: 'timeout' };
      } finally {
        clearTimeout(timer);
        signal.removeEventListener('abort', giveUp);
      }
    };
  const prepare = async (): Promise<void> => {
    await started();
  };
  return Object.assign(runnerOf(false), { prepare, close, reference: runnerOf(true) });
}

/** Answers a sandbox's requests. The reference's harness is made when it is first needed. */
export function sandboxHarness(
  program: Program,
  harnessOf: (program: Program) => Harness,
): Pick<Sandbox, 'run'> & Pick<Harness, 'noteUncaught'> {
  const own = harnessOf(program);
  let reference: Harness | undefined;
  return {
    run: ({ testCase, limitMs, isReference }) =>
      (isReference ? (reference ??= harnessOf(referenceOf(program))) : own).run(testCase, limitMs),
    noteUncaught: (error) => own.noteUncaught?.(error),
  };
}
