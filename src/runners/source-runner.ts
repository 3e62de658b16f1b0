import { fileURLToPath } from 'node:url';
import { JUDGES } from '../core/check/judges.ts';
import { type Program } from '../core/check/program.ts';
import { type Crashed, endOf, type Outcome } from '../core/check/runner.ts';
import {
  type ClosableRunner,
  type Sandbox,
  type SandboxRequest,
  sandboxRunner,
} from '../core/check/sandbox.ts';
import { InputError } from '../core/errors.ts';
import { Confinement } from './confinement.ts';
import { packageFiles } from './package-files.ts';
import { programRunner } from './program-runner.ts';

const ENTRY = fileURLToPath(new URL('./sandbox-entry.js', import.meta.url));

/** Runs JavaScript, TypeScript or Python in processes of their own, confined as confinement.ts says. */
export function sourceRunner(program: Program): ClosableRunner {
  const isForNode = program.language !== 'python' && !JUDGES[program.judge].functionName;
  return isForNode ? programRunner(program) : sandboxRunner(() => startSandbox(program));
}

async function startSandbox(program: Program): Promise<Sandbox> {
  const readable = packageFiles();
  const confinement = new Confinement();
  const child = confinement.startNode([ENTRY], readable, {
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
    confinement.close();
    const language = program.language === 'python' ? 'Python' : 'JavaScript';
    throw new InputError(`${language} could not be started.\n${errorOutput}`.trim());
  }
  return {
    run: ask,
    terminate: () => confinement.close(),
  };
}

function death(message: string): Crashed {
  return { kind: 'crash', message, line: null, output: '', isExhausted: true };
}
