#!/usr/bin/env node
import { fstatSync, writeFileSync } from 'node:fs';
import { messageOf } from '../core/errors.ts';
import { fileError } from './input.ts';
import { BAD_INPUT, run } from './program.ts';

function failToWrite(error: unknown): void {
  // A reader such as `head` may close the pipe early, which is no fault.
  if ((error as NodeJS.ErrnoException).code === 'EPIPE') return;
  process.stderr.write(`error: ${messageOf(fileError('write', 'standard output', error))}\n`);
  process.exit(BAD_INPUT);
}

/** Node's own stream would drop the rest of a text in silence if the disk filled up on the way. */
function printToFile(text: string): void {
  try {
    writeFileSync(process.stdout.fd, text);
  } catch (error) {
    failToWrite(error);
  }
}

process.stdout.on('error', failToWrite);
// Nothing is left on which to report this one.
process.stderr.on('error', () => undefined);

process.exitCode = await run(process.argv.slice(2), {
  get input() {
    return process.stdin;
  },
  print: fstatSync(process.stdout.fd).isFile() ? printToFile : (text) => process.stdout.write(text),
  warn: (text) => process.stderr.write(text),
  showProgress: (line) => process.stderr.isTTY && process.stderr.write(`\r\x1b[K${line}`),
  catchInterruption() {
    const interruption = new AbortController();
    for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP'])
      process.once(name, () => interruption.abort());
    return interruption.signal;
  },
});
