// Calls a compiler, and says whose fault it is when that fails.
import { CannotRun } from './executable.ts';
import { type Ended, runCommand } from './run-command.ts';
import { type Workspace } from './workspace.ts';

const MOST_COMPILE_MS = 60_000;
const MOST_MESSAGE = 300;

export const DISK_FULL =
  'The disk that holds the temporary folder is full. Free some space, or set TMPDIR to a folder on another disk.';

export interface CompileError {
  /** In the user's source, from 1. */
  readonly line: number | null;
  readonly message: string;
}

export async function runCompiler(
  workspace: Workspace,
  command: readonly string[],
  input = '',
): Promise<Ended> {
  const ended = await runCommand(workspace, command, { limitMs: MOST_COMPILE_MS, input });
  if (!ended) throw new CannotRun('unsupported', `${command[0]} did not finish within a minute.`);
  if (ended.status !== 0 && /No space left|not enough space|quota exceeded/i.test(ended.stderr))
    throw new CannotRun('unsupported', DISK_FULL);
  return ended;
}

/** What a command prints, or null if it is not installed or fails. */
export async function probe(
  workspace: Workspace,
  command: readonly string[],
  input = '',
): Promise<string | null> {
  try {
    const { status, stdout, stderr } = await runCompiler(workspace, command, input);
    return status === 0 ? stdout + stderr : null;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return null;
    throw error;
  }
}

function described({ line, message }: CompileError): string {
  const text = message.length > MOST_MESSAGE ? `${message.slice(0, MOST_MESSAGE)}…` : message;
  return `${line === null ? '' : ` at line ${line}`}: ${text.replace(/\.$/, '')}.`;
}

export function doesNotCompile(error: CompileError, as = ''): CannotRun {
  return new CannotRun('refused', `The code does not compile${as}${described(error)}`);
}

export function mayBeTooOld(error: CompileError, compiler: string, newer: string): CannotRun {
  return new CannotRun(
    'unsupported',
    `${compiler} may lack something that the judge's compiler has. It stopped${described(error)} Install ${newer} to test this code.`,
  );
}

/** For a program of ours, or a compiler, that fails for no reason in the user's code. */
export function toolFailed(name: string, printed: string): CannotRun {
  const message = printed.trim().split('\n').slice(0, 2).join(' ') || 'it gave no reason';
  return new CannotRun('unsupported', `${name} failed${described({ line: null, message })}`);
}
