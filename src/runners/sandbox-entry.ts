// The entry of the process that runs a user's JavaScript or Python. Its first message is the program.
import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { Worker } from 'node:worker_threads';
import type * as Pyodide from 'pyodide';
import { javascriptHarness } from '../core/check/harness/javascript.ts';
import { pythonHarness } from '../core/check/harness/python.ts';
import { type Program } from '../core/check/program.ts';
import { sandboxHarness, type SandboxRequest } from '../core/check/sandbox.ts';

const SITE = new URL('../../site/', import.meta.url);

/** The package holds Python once, in the site, where its folder is named for its version. */
async function loadPython(): Promise<Pyodide.PyodideAPI> {
  const folder = readdirSync(SITE).find((name) => name.startsWith('python-'));
  const entry = new URL(`${folder}/pyodide.mjs`, SITE);
  const { loadPyodide } = (await import(entry.href)) as typeof Pyodide;
  return loadPyodide({ indexURL: fileURLToPath(new URL('.', entry)) });
}

async function serve(program: Program): Promise<void> {
  const python = program.language === 'python' ? await loadPython() : null;
  const harness = sandboxHarness(program, (each) =>
    python ? pythonHarness(python, each) : javascriptHarness(each),
  );
  if (!python) process.on('uncaughtException', (error) => harness.noteUncaught?.(error));
  process.on('message', (request: SandboxRequest) => {
    void harness.run(request).then((outcome) => process.send?.(outcome));
  });
  process.send?.('ready');
}

new Worker(new URL('./watchdog.js', import.meta.url), { workerData: process.ppid }).unref();
process.once('message', (program: Program) => void serve(program));
