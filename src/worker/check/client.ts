/*
 * How the page tests a solution, or makes a pack of cases, without doing any of the work itself:
 *
 *   page ◀── progress, verdict ── checker ◀── cases, outcomes ──▶ sandbox with the user's code
 */
import { type CheckProgress } from '../../core/check/check.ts';
import { RefusedError } from '../../core/check/examiner.ts';
import { type JudgeName } from '../../core/check/judges.ts';
import { type Program } from '../../core/check/program.ts';
import { type Verdict } from '../../core/check/verdict.ts';
import { assert } from '../../core/errors.ts';
// oxlint-disable-next-line import/default -- Vite makes this export.
import CheckerWorker from './checker-entry.ts?worker';
import { downloadPython } from './download-python.ts';
import { type CheckerEnd, type CheckerJob, type CheckerNews } from './messages.ts';
import { openSandbox, type SandboxFrame } from './sandbox-frame.ts';
import { downloadedPython, takePython } from './spare-python.ts';

export type TestProgress =
  | CheckProgress
  | { readonly stage: 'downloading' | 'starting' | 'starting-python'; readonly share: number };

/** Runs one job on a worker of its own, which ends with the job or when `signal` is aborted. */
async function runChecker(
  job: CheckerJob,
  signal: AbortSignal,
  onNews: (news: CheckerNews, fail: (message: string) => void) => void = () => {},
): Promise<CheckerEnd> {
  signal.throwIfAborted();
  const worker = new CheckerWorker();
  try {
    return await new Promise((resolve, reject) => {
      const fail = (message: string): void => reject(new Error(message));
      signal.addEventListener('abort', () => reject(signal.reason));
      worker.onerror = (event) =>
        fail(`The tester stopped: ${event.message || 'it could not be loaded'}. Try again.`);
      worker.onmessage = ({ data }: MessageEvent<CheckerNews | CheckerEnd>) => {
        if (data.type === 'fault')
          reject(new (data.isRefusal ? RefusedError : Error)(data.message));
        else if (data.type === 'verdict' || data.type === 'pack') resolve(data);
        else onNews(data, fail);
      };
      worker.postMessage(job);
    });
  } finally {
    worker.onmessage = null;
    worker.terminate();
  }
}

/** Rejects with a message that is fit to show if the code cannot be tested at all. */
export async function testProgram(
  program: Program,
  signal: AbortSignal,
  onProgress: (progress: TestProgress) => void,
): Promise<Verdict> {
  const pythonFiles =
    program.language === 'python'
      ? (downloadedPython() ??
        (await downloadPython(signal, (share) => onProgress({ stage: 'downloading', share }))))
      : null;
  signal.throwIfAborted();
  onProgress(
    pythonFiles ? { stage: 'starting-python', share: 1 } : { stage: 'starting', share: 0 },
  );
  let sandbox: SandboxFrame | undefined;
  try {
    const end = await runChecker({ type: 'check', judge: program.judge }, signal, (news, fail) => {
      if (news.type === 'progress') return onProgress(news.progress);
      sandbox?.close();
      if (news.type === 'closeSandbox') return;
      sandbox = pythonFiles ? takePython(pythonFiles) : openSandbox({ pythonFiles });
      sandbox.load(program, news.port, (cause) =>
        fail(`Your code could not be run in this browser: ${cause}.`),
      );
    });
    assert(end.type === 'verdict', 'a check ends with a verdict');
    return end.verdict;
  } finally {
    sandbox?.close();
  }
}

/** A zip file of a judge's inputs and expected outputs. */
export async function makePack(judge: JudgeName, signal: AbortSignal): Promise<Blob> {
  const end = await runChecker({ type: 'pack', judge }, signal);
  assert(end.type === 'pack', 'packing ends with a pack');
  return new Blob([end.zip], { type: 'application/zip' });
}
