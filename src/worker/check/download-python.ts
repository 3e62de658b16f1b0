import FILES from 'virtual:python-files';
import { InputError, messageOf } from '../../core/errors.ts';
import { type PythonFiles } from './messages.ts';

export const PYTHON_BYTES = FILES.reduce((total, { bytes }) => total + bytes, 0);

async function download(
  address: string,
  signal: AbortSignal,
  onBytes: (bytes: number) => void,
): Promise<ArrayBuffer> {
  const response = await fetch(address, { signal });
  // Some hosts answer for a missing file with a page.
  const isPage = response.headers.get('Content-Type')?.startsWith('text/html');
  if (!response.ok || !response.body || isPage) throw new Error(`the site did not give ${address}`);
  const reader = response.body.getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    chunks.push(read.value);
    onBytes(read.value.length);
  }
  return new Blob(chunks).arrayBuffer();
}

/** Fetches Python from beside the page. `onProgress` is told the share that has arrived, from 0 to 1. */
export async function downloadPython(
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<PythonFiles> {
  const downloads = new AbortController();
  signal.addEventListener('abort', () => downloads.abort(), { signal: downloads.signal });
  let arrived = 0;
  const onBytes = (bytes: number): void => {
    arrived += bytes;
    if (!downloads.signal.aborted) onProgress(Math.min(arrived / PYTHON_BYTES, 1));
  };
  try {
    const entries = FILES.map(
      async ({ name, address }) =>
        [name, await download(address, downloads.signal, onBytes)] as const,
    );
    return Object.fromEntries(await Promise.all(entries));
  } catch (error) {
    throw new InputError(
      `Python could not be loaded (${messageOf(error)}). Check your connection and try again.`,
    );
  } finally {
    // If one file fails, the others are of no use.
    downloads.abort();
  }
}
