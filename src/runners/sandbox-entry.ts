// The entry of the confined process that runs a user's function, or Python. Its first message is the program.
import { constants, readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type * as Pyodide from 'pyodide';
import { javascriptHarness, warmUp } from '../core/check/harness/javascript.ts';
import { pythonHarness } from '../core/check/harness/python.ts';
import { type Program } from '../core/check/program.ts';
import { sandboxHarness, type SandboxRequest } from '../core/check/sandbox.ts';

const SITE = new URL('../../site/', import.meta.url);

/** The package holds Python once, in the site, where its folder is named for its version. */
async function loadPython(): Promise<Pyodide.PyodideAPI> {
  const folder = readdirSync(SITE).find((name) => name.startsWith('python-'));
  const entry = new URL(`${folder}/pyodide.mjs`, SITE);
  // Pyodide reads these constants through a function that the permission model takes away.
  Object.assign(process, { binding: () => ({ fs: constants }) });
  const { loadPyodide } = (await import(entry.href)) as typeof Pyodide;
  // Its own streams would call `fsync`, which is taken away too.
  const streams = { stdin: () => null, stdout: () => {}, stderr: () => {} };
  return loadPyodide({ indexURL: fileURLToPath(new URL('.', entry)), ...streams });
}

async function serve(program: Program): Promise<void> {
  const python = program.language === 'python' ? await loadPython() : null;
  if (!python) await warmUp(program);
  const harness = sandboxHarness(program, (each) =>
    python ? pythonHarness(python, each) : javascriptHarness(each),
  );
  if (!python) process.on('uncaughtException', (error) => harness.noteUncaught?.(error));
  process.on('message', (request: SandboxRequest) => {
    void harness.run(request).then((outcome) => process.send?.(outcome));
  });
  process.send?.('ready');
}

process.once('message', (program: Program) => void serve(program));
