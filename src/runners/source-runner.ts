import { fork } from 'node:child_process';
import { type Program } from '../core/check/program.ts';
import { type Crashed, endOf, type Outcome } from '../core/check/runner.ts';
import {
  type ClosableRunner,
  type Sandbox,
  type SandboxRequest,
  sandboxRunner,
} from '../core/check/sandbox.ts';
import { InputError } from '../core/errors.ts';

const HEAP_MB = 2048;

/** Runs JavaScript or Python in a process of its own, since running out of memory can end a whole process. */
export function sourceRunner(program: Program): ClosableRunner {
  return sandboxRunner(() => startSandbox(program));
}

async function startSandbox(program: Program): Promise<Sandbox> {
  const child = fork(new URL('./sandbox-entry.js', import.meta.url), {
    execArgv: [`--max-old-space-size=${HEAP_MB}`],
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
  });
  let errorOutput = '';
  let onReply: (reply: Outcome | 'ready') => void = () => {};
  child.stderr?.on(
    'data',
    (chunk: Buffer) => (errorOutput = endOf(errorOutput + chunk.toString())),
  );
  child.on('message', (reply: Outcome | 'ready') => onReply(reply));
  child.on('error', (error) => onReply(death(error.message)));
  child.on('close', () => onReply(death('The process ended, most likely for lack of memory')));
  const ask = <Reply>(message: Program | SandboxRequest): Promise<Reply> =>
    new Promise((resolve) => {
      onReply = resolve as typeof onReply;
      child.send(message);
    });

  if ((await ask<Crashed | 'ready'>(program)) !== 'ready') {
    const language = program.language === 'python' ? 'Python' : 'JavaScript';
    throw new InputError(`${language} could not be started.\n${errorOutput}`.trim());
  }
  return {
    run: ask,
    terminate: () => void child.kill('SIGKILL'),
  };
}

function death(message: string): Crashed {
  return { kind: 'crash', message, line: null, output: '', isExhausted: true };
}
