// The worker that runs the user's code. It is started only inside the frame of sandbox-frame.ts.
import { javascriptHarness } from '../../core/check/harness/javascript.ts';
import { pythonHarness } from '../../core/check/harness/python.ts';
import { type Program } from '../../core/check/program.ts';
import { sandboxHarness, type SandboxRequest } from '../../core/check/sandbox.ts';
import { messageOf } from '../../core/errors.ts';
import { type SandboxSetup } from './messages.ts';
import { startPython } from './start-python.ts';

function serve(harness: ReturnType<typeof sandboxHarness>, port: MessagePort): void {
  const noteUncaught = (event: Event, error: unknown): void => {
    event.preventDefault();
    harness.noteUncaught?.(error);
  };
  self.addEventListener('error', (event) => noteUncaught(event, event.error));
  self.addEventListener('unhandledrejection', (event) => noteUncaught(event, event.reason));
  port.onmessage = async ({ data }: MessageEvent<SandboxRequest>) =>
    port.postMessage(await harness.run(data));
}

self.onmessage = ({ data: { pythonFiles }, ports: [page] }: MessageEvent<SandboxSetup>) => {
  const python = pythonFiles && startPython(pythonFiles);
  // A failure to start is reported once there is a program to run.
  python?.catch(() => {});
  page.onmessage = async ({ data: program, ports: [checker] }: MessageEvent<Program>) => {
    try {
      const started = await python;
      serve(
        sandboxHarness(program, (each) =>
          started ? pythonHarness(started, each) : javascriptHarness(each),
        ),
        checker,
      );
      checker.postMessage(null);
    } catch (error) {
      checker.postMessage(messageOf(error));
    }
  };
};
