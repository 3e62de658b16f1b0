// Runs one command of a workspace to its end.
import { type Readable } from 'node:stream';
import { type Workspace } from './workspace.ts';

export const MOST_KEPT = 65_536;

export interface Ended {
  readonly status: number | null;
  readonly killedBy: NodeJS.Signals | null;
  readonly stdout: string;
  readonly stderr: string;
  readonly ms: number;
}

interface CommandOptions {
  readonly limitMs: number;
  readonly input?: string;
  readonly signal?: AbortSignal;
  /** As for `Workspace.start`. */
  readonly limits?: string;
}

/** Collects the end of a stream's text, however much is written. */
export function tailOf(stream: Readable): () => string {
  let text = '';
  stream.setEncoding('utf8').on('data', (more: string) => (text = (text + more).slice(-MOST_KEPT)));
  return () => text;
}

/** The result of `work`, or null if the time runs out or `signal` is aborted first. */
export async function within<Result>(
  work: Promise<Result>,
  limitMs: number,
  signal?: AbortSignal,
): Promise<Result | null> {
  let giveUp = (): void => {};
  const givenUp = new Promise<null>((resolve) => (giveUp = () => resolve(null)));
  const timer = setTimeout(giveUp, limitMs);
  signal?.addEventListener('abort', giveUp);
  try {
    return await Promise.race([work, givenUp]);
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', giveUp);
  }
}

/** Null if the command had to be stopped. */
export async function runCommand(
  workspace: Workspace,
  command: readonly string[],
  { limitMs, input = '', signal, limits }: CommandOptions,
): Promise<Ended | null> {
  const began = performance.now();
  const child = workspace.start(command, limits);
  const ending = new Promise<Ended>((resolve, reject) => {
    child.on('error', reject);
    if (!child.pid) return;
    const [stdout, stderr] = [tailOf(child.stdout), tailOf(child.stderr)];
    child.on('close', (status, killedBy) => {
      const ms = performance.now() - began;
      resolve({ status, killedBy, stdout: stdout(), stderr: stderr(), ms });
    });
    child.stdin.end(input);
  });
  const ended = await within(ending, limitMs, signal);
  if (!ended) workspace.stop(child);
  return ended;
}
