import { type ChildProcess, type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { onExit } from 'signal-exit';
import { inputText, type Judge } from '../core/check/judges.ts';
import { type Crashed, endOf, printedAnswer, type Runner } from '../core/check/runner.ts';
import { InputError } from '../core/errors.ts';
import { quoted } from '../core/words.ts';

const MOST_KEPT = 65_536;
/** Windows has no process groups. */
const HAS_GROUPS = process.platform !== 'win32';
const START_FAULTS: Record<string, string> = {
  ENOENT: 'there is no such program',
  EACCES: 'permission is denied',
  ENOTDIR: 'a part of its path is not a folder',
  EINVAL: 'it is not a program. On Windows, start a .cmd or .bat file through cmd /c',
};
const EXHAUSTION = /MemoryError|out of memory|bad_alloc|stack ?overflow|call stack size/i;

/** Starts a command for each case, with the case on its standard input. No shell reads the words. */
export function commandRunner([program, ...words]: readonly string[], judge: Judge): Runner {
  return (testCase, limitMs, signal) =>
    new Promise((resolve, reject) => {
      const input = inputText(judge, testCase);
      const began = performance.now();
      const fail = ({ code = '', message }: NodeJS.ErrnoException): void =>
        reject(new InputError(`Cannot run ${quoted(program)}: ${START_FAULTS[code] ?? message}.`));
      let child: ChildProcessWithoutNullStreams;
      try {
        // In a group of its own, a script can be ended together with the programs that it starts.
        child = spawn(program, words, { detached: HAS_GROUPS });
      } catch (error) {
        return fail(error as NodeJS.ErrnoException);
      }
      // Ctrl-C does not reach another group, so the child is ended when this process is.
      const forget = onExit(() => kill(child));
      const printed = { stdout: '', stderr: '' };
      for (const stream of ['stdout', 'stderr'] as const) {
        child[stream].setEncoding('utf8').on('data', (text: string) => {
          printed[stream] = (printed[stream] + text).slice(-MOST_KEPT);
        });
      }
      const stop = (): void => {
        resolve({ kind: 'timeout' });
        kill(child);
      };
      const timer = setTimeout(stop, limitMs);
      signal.addEventListener('abort', stop);

      child.on('error', fail);
      child.on('close', (status, killedBy) => {
        forget();
        clearTimeout(timer);
        signal.removeEventListener('abort', stop);
        const { stdout, stderr } = printed;
        if (status === 0) resolve(printedAnswer(stdout, performance.now() - began, stderr));
        else resolve(crashOf(status, killedBy, stdout, stderr));
      });
      // A program may end without reading all of its input.
      child.stdin.on('error', () => {}).end(input);
    });
}

function kill(child: ChildProcess): void {
  try {
    if (HAS_GROUPS && child.pid) process.kill(-child.pid, 'SIGKILL');
    else child.kill('SIGKILL');
  } catch {
    // It has ended already.
  }
  child.stdout?.destroy();
  child.stderr?.destroy();
}

function crashOf(
  status: number | null,
  killedBy: string | null,
  stdout: string,
  stderr: string,
): Crashed {
  const ending = killedBy ? `ended by ${killedBy}` : `exit status ${status}`;
  const lines = stderr.split('\n').filter((line) => line.trim() !== '');
  const reason =
    lines.findLast((line) => /^\S*(Error|Exception)\b|\bpanic/.test(line)) ?? lines.at(-1);
  return {
    kind: 'crash',
    message: reason ? `${reason.trim().slice(0, 300)} (${ending})` : ending,
    line: lineIn(stderr),
    output: endOf((stdout + stderr).trimEnd()),
    isExhausted: killedBy === 'SIGKILL' || EXHAUSTION.test(stderr),
  };
}

/** The innermost line of a stack trace that is not in the language's own library. */
function lineIn(stderr: string): number | null {
  const lines = stderr
    .split('\n')
    .filter((line) => !/\/lib\/python|\bjava\.base\/|\bnode:|\/rustc\//.test(line));
  const trace = lines.join('\n');
  const match =
    [...trace.matchAll(/File "[^"<]+", line (\d+)/g)].at(-1) ??
    /\.(?:[cm]?js|ts|java|kt|go|rs|rb|c|cc|cpp|cs|swift|php):(?:line )?(\d+)/.exec(trace);
  return match ? Number(match[1]) : null;
}
