/*
 * The user's code runs in a worker inside a sandboxed frame. A worker of the page's own would share
 * the page's IndexedDB and caches. This one has the frame's opaque origin, so it has no storage at all.
 * It also inherits the frame's content security policy, which allows no request to any host.
 */
import { type Program } from '../../core/check/program.ts';
import { type SandboxSetup } from './messages.ts';
// oxlint-disable-next-line import/default -- The build makes this export.
import script from './sandbox-entry.ts?script-text';

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob:; worker-src blob:";

/** The frame only starts the worker and hands it its port. The user's text is never part of this. */
const FRAME = `<!doctype html>
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<script>
  onmessage = ({ source, data: { script, setup }, ports: [port, faults] }) => {
    if (source !== parent) return;
    try {
      const worker = new Worker(URL.createObjectURL(new Blob([script], { type: 'text/javascript' })));
      worker.onerror = (event) => faults.postMessage(event.message || 'its worker did not start');
      onpagehide = () => worker.terminate();
      worker.postMessage(setup, [port]);
      faults.postMessage(null);
    } catch (error) {
      faults.postMessage(error.message);
    }
  };
</script>`;

/** A host's own content security policy can block the frame's script, and nothing reports that. */
const MOST_MS_TO_ANSWER = 30_000;

export interface SandboxFrame {
  /** Gives the sandbox its one program, whose cases then come from `checker`. */
  load(program: Program, checker: MessagePort, onFault: (cause: string) => void): void;
  /** Ends it, even in an endless loop. */
  close(): void;
}

/** Starts a sandbox, and Python in it if `setup` has its files. */
export function openSandbox(setup: SandboxSetup): SandboxFrame {
  const [programs, faults] = [new MessageChannel(), new MessageChannel()];
  let silence: ReturnType<typeof setTimeout>;
  const fault = new Promise<string>((resolve) => {
    silence = setTimeout(resolve, MOST_MS_TO_ANSWER, 'the site does not allow its frame');
    faults.port1.onmessage = ({ data }: MessageEvent<string | null>) => {
      clearTimeout(silence);
      if (data !== null) resolve(data);
    };
  });
  const frame = document.createElement('iframe');
  frame.setAttribute('sandbox', 'allow-scripts');
  frame.hidden = true;
  frame.srcdoc = FRAME;
  frame.addEventListener(
    'load',
    () => frame.contentWindow?.postMessage({ script, setup }, '*', [programs.port2, faults.port2]),
    { once: true },
  );
  document.body.append(frame);
  return {
    load(program, checker, onFault) {
      programs.port1.postMessage(program, [checker]);
      void fault.then(onFault);
    },
    close() {
      clearTimeout(silence);
      programs.port1.close();
      faults.port1.close();
      frame.remove();
    },
  };
}
