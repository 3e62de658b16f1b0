import { type CheckProgress } from '../../core/check/check.ts';
import { type JudgeName } from '../../core/check/judges.ts';
import { type Verdict } from '../../core/check/verdict.ts';

/** Pyodide's files, by name. */
export type PythonFiles = Readonly<Record<string, ArrayBuffer>>;

/** The one job that the page gives a checker. */
export interface CheckerJob {
  readonly type: 'check' | 'pack';
  readonly judge: JudgeName;
}

/** Only the page can make a frame, so the checker asks it for each sandbox. */
export type CheckerNews =
  | { readonly type: 'openSandbox'; readonly port: MessagePort }
  | { readonly type: 'closeSandbox' }
  | { readonly type: 'progress'; readonly progress: CheckProgress };

export type CheckerEnd =
  | { readonly type: 'verdict'; readonly verdict: Verdict }
  | { readonly type: 'pack'; readonly zip: Uint8Array<ArrayBuffer> }
  | { readonly type: 'fault'; readonly message: string; readonly isRefusal: boolean };

/**
 * A sandbox's first message, whose port then brings a `Program` and the checker's port. The sandbox
 * answers the checker with null once it is ready, or with why it is not.
 */
export interface SandboxSetup {
  readonly pythonFiles: PythonFiles | null;
}
