/*
 * The user's code runs in a worker inside a sandboxed frame. A worker of the page's own would share
 * the page's IndexedDB and caches. This one has the frame's opaque origin, so it has no storage at all.
 * It also inherits the frame's content security policy, which allows no request to any host.
 */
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

/** Starts a sandbox that answers on `port`. Returns the way to end it, even in an endless loop. */
export function openSandbox(
  setup: SandboxSetup,
  port: MessagePort,
  onFault: (cause: string) => void,
): () => void {
  const silence = setTimeout(onFault, MOST_MS_TO_ANSWER, 'the site does not allow its frame');
  const faults = new MessageChannel();
  faults.port1.onmessage = ({ data }: MessageEvent<string | null>) => {
    clearTimeout(silence);
    if (data !== null) onFault(data);
  };
  const frame = document.createElement('iframe');
  frame.setAttribute('sandbox', 'allow-scripts');
  frame.hidden = true;
  frame.srcdoc = FRAME;
  frame.addEventListener(
    'load',
    () => frame.contentWindow?.postMessage({ script, setup }, '*', [port, faults.port2]),
    { once: true },
  );
  document.body.append(frame);
  return () => {
    clearTimeout(silence);
    faults.port1.close();
    frame.remove();
  };
}
