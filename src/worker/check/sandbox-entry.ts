// The worker that runs the user's code. It is started only inside the frame of sandbox-frame.ts.
import { javascriptHarness } from '../../core/check/harness/javascript.ts';
import { pythonHarness } from '../../core/check/harness/python.ts';
import { type Harness } from '../../core/check/runner.ts';
import { messageOf } from '../../core/errors.ts';
import { type SandboxRequest, type SandboxSetup } from './messages.ts';
import { startPython } from './start-python.ts';

async function harnessFor({ program, pythonFiles }: SandboxSetup): Promise<Harness> {
  return pythonFiles
    ? pythonHarness(await startPython(pythonFiles), program)
    : javascriptHarness(program);
}

function serve(harness: Harness, port: MessagePort): void {
  const noteUncaught = (event: Event, error: unknown): void => {
    event.preventDefault();
    harness.noteUncaught?.(error);
  };
  self.addEventListener('error', (event) => noteUncaught(event, event.error));
  self.addEventListener('unhandledrejection', (event) => noteUncaught(event, event.reason));
  port.onmessage = async ({ data }: MessageEvent<SandboxRequest>) =>
    port.postMessage(await harness.run(data.testCase, data.limitMs));
}

self.onmessage = async ({ data, ports: [port] }: MessageEvent<SandboxSetup>) => {
  try {
    serve(await harnessFor(data), port);
    port.postMessage(null);
  } catch (error) {
    port.postMessage(messageOf(error));
  }
};
