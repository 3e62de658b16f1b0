import type * as Pyodide from 'pyodide';
import { type PythonFiles } from './messages.ts';

/** Pyodide wants an address for its files. Nothing is ever fetched from it. */
const INDEX = 'https://python.invalid/';

function importFrom<Module>(file: ArrayBuffer): Promise<Module> {
  const address = URL.createObjectURL(new Blob([file], { type: 'text/javascript' }));
  return import(/* @vite-ignore */ address);
}

/** Starts Pyodide inside the sandbox, which has no network, from the files that the page fetched. */
export async function startPython(files: PythonFiles): Promise<Pyodide.PyodideAPI> {
  const { fetch } = globalThis;
  Object.assign(globalThis, {
    fetch: async (address: URL | string) =>
      new Response(files[String(address).slice(INDEX.length)], {
        headers: { 'Content-Type': 'application/wasm' },
      }),
    // Pyodide refuses a worker that has this function. Chrome starts no other kind in a sandboxed frame.
    importScripts: undefined,
  });
  try {
    const { loadPyodide } = await importFrom<typeof Pyodide>(files['pyodide.mjs']);
    const runtime = await importFrom<{ default: never }>(files['pyodide.asm.mjs']);
    return await loadPyodide({ indexURL: INDEX, createPyodideModule: runtime.default });
  } finally {
    Object.assign(globalThis, { fetch });
  }
}
