// The entry of the process that runs a user's JavaScript or Python. Its first message is the program.
import { Worker } from 'node:worker_threads';
import { javascriptHarness } from '../core/check/harness/javascript.ts';
import { pythonHarness } from '../core/check/harness/python.ts';
import { type Program } from '../core/check/program.ts';
import { type Harness } from '../core/check/runner.ts';
import { type CaseMessage } from './source-runner.ts';

async function harnessFor(program: Program): Promise<Harness> {
  if (program.language === 'javascript') return javascriptHarness(program);
  const { loadPyodide } = await import('pyodide');
  return pythonHarness(await loadPyodide(), program);
}

async function serve(program: Program): Promise<void> {
  const harness = await harnessFor(program);
  if (harness.noteUncaught)
    process.on('uncaughtException', (error) => harness.noteUncaught?.(error));
  process.on('message', ({ testCase, limitMs }: CaseMessage) => {
    void harness.run(testCase, limitMs).then((outcome) => process.send?.(outcome));
  });
  process.send?.('ready');
}

new Worker(new URL('./watchdog.js', import.meta.url), { workerData: process.ppid }).unref();
process.once('message', (program: Program) => void serve(program));
