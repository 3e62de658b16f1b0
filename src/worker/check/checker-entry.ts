// The worker that makes cases and judges answers. Solving a 1,000×1,000 case would freeze the page.
import { type CheckProgress, checkSolution } from '../../core/check/check.ts';
import { RefusedError } from '../../core/check/examiner.ts';
import { packSteps } from '../../core/check/pack.ts';
import { type Outcome } from '../../core/check/runner.ts';
import { type Sandbox, sandboxRunner } from '../../core/check/sandbox.ts';
import { messageOf } from '../../core/errors.ts';
import { finish } from '../../core/steps.ts';
import { type CheckerEnd, type CheckerJob, type CheckerNews } from './messages.ts';

const MS_BETWEEN_REPORTS = 100;

function post(message: CheckerNews | CheckerEnd, ...transfer: Transferable[]): void {
  self.postMessage(message, { transfer });
}

async function startSandbox(): Promise<Sandbox> {
  const { port1: port, port2 } = new MessageChannel();
  const reply = <Reply>(): Promise<Reply> =>
    new Promise((resolve) => (port.onmessage = ({ data }: MessageEvent<Reply>) => resolve(data)));
  post({ type: 'openSandbox', port: port2 }, port2);
  const fault = await reply<string | null>();
  if (fault !== null) throw new Error(`Your code could not be started in this browser: ${fault}`);
  return {
    run(request) {
      port.postMessage(request);
      return reply<Outcome>();
    },
    terminate() {
      port.close();
      post({ type: 'closeSandbox' });
    },
  };
}

/** Thousands of cases run in a second, and the page has no use for news of each. */
function progressReporter(): (progress: CheckProgress) => void {
  let last = { stage: '', at: 0 };
  return (progress) => {
    const [{ stage }, at] = [progress, performance.now()];
    if (stage === last.stage && stage !== 'largest' && at - last.at < MS_BETWEEN_REPORTS) return;
    last = { stage, at };
    post({ type: 'progress', progress });
  };
}

async function run({ type, judge }: CheckerJob): Promise<CheckerEnd> {
  if (type === 'pack') return { type, zip: Uint8Array.from(finish(packSteps(judge))) };
  const runner = sandboxRunner(startSandbox);
  // Starting first means that the first report of progress comes when Python is ready.
  await runner.prepare?.();
  const verdict = await checkSolution(runner, { judge, onProgress: progressReporter() });
  return { type: 'verdict', verdict };
}

self.onmessage = ({ data }: MessageEvent<CheckerJob>) =>
  run(data).then(post, (error: unknown) =>
    post({ type: 'fault', message: messageOf(error), isRefusal: error instanceof RefusedError }),
  );
