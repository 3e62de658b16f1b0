// Python takes seconds to start, so a sandbox is started while the user edits, and the next test takes it.
import { type PythonFiles } from './messages.ts';
import { openSandbox, type SandboxFrame } from './sandbox-frame.ts';

/** They are here once a test has downloaded them, so that nothing is fetched before the first. */
let files: PythonFiles | null = null;
let spare: SandboxFrame | null = null;

export function downloadedPython(): PythonFiles | null {
  return files;
}

/** Starts Python with no code in it, if it has been used before. */
export function warmPython(): void {
  if (files) spare ??= openSandbox({ pythonFiles: files });
}

/** Ends the spare sandbox, which holds tens of megabytes. */
export function coolPython(): void {
  spare?.close();
  spare = null;
}

/** Each test gets a sandbox that has run no code, so one version of a solution cannot affect the next. */
export function takePython(pythonFiles: PythonFiles): SandboxFrame {
  const sandbox = spare ?? openSandbox({ pythonFiles });
  [files, spare] = [pythonFiles, null];
  return sandbox;
}
