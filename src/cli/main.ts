#!/usr/bin/env node
import { messageOf } from '../core/errors.ts';
import { fileError } from './input.ts';
import { BAD_INPUT, run } from './program.ts';

// A reader such as `head` may close the pipe early, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') return;
  const cause = messageOf(fileError('write', 'standard output', error));
  process.stderr.write(`error: ${cause}\n`);
  process.exit(BAD_INPUT);
});

process.exitCode = await run(process.argv.slice(2), {
  get input() {
    return process.stdin;
  },
  print: (text) => process.stdout.write(text),
  warn: (text) => process.stderr.write(text),
  showProgress: (line) => process.stderr.isTTY && process.stderr.write(`\r\x1b[K${line}`),
  catchInterruption() {
    const interruption = new AbortController();
    for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP'])
      process.once(name, () => interruption.abort());
    return interruption.signal;
  },
});
