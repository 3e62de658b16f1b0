// Runs a whole JavaScript or TypeScript program as its judge does: on the real Node, in a fresh
// process for each case, with a file as its standard input.
import { type ChildProcess } from 'node:child_process';
import { closeSync, openSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { type Duplex, type Readable } from 'node:stream';
import { fileURLToPath } from 'node:url';
import {
  SOLUTION_FILE,
  thrownOutcome,
  UnsupportedError,
} from '../core/check/harness/javascript-outcome.ts';
import { STREAM_PATHS } from '../core/check/harness/standard-streams.ts';
import { inputText, JUDGES } from '../core/check/judges.ts';
import { type Program } from '../core/check/program.ts';
import { referenceOf } from '../core/check/references.ts';
import { endOf, type Outcome, printedAnswer, type Runner } from '../core/check/runner.ts';
import { type ClosableRunner } from '../core/check/sandbox.ts';
import { InputError } from '../core/errors.ts';
import { Confinement, inTemporaryFolder } from './confinement.ts';

/** What program-preload.cts is told when the case is in its input file. */
export interface Start {
  readonly inputFile: string;
  /** The patterns of the paths that name descriptors 0, 1 and 2. */
  readonly streamPaths: readonly string[];
}

export interface Report {
  readonly ms: number;
  readonly thrown?: Partial<Record<'name' | 'message' | 'stack' | 'code' | 'permission', string>>;
}

interface Ended {
  readonly status: number | null;
  readonly killedBy: string | null;
  readonly stdout: string;
  readonly stderr: string;
  readonly report: Report | null;
}

/** A process that waits for its case. */
interface Waiting {
  readonly ready: Promise<void>;
  run(input: string): Promise<Ended>;
  kill(): void;
}

interface Launcher {
  /** Starts a process for the program. */
  start(): Waiting;
  close(): void;
}

const PRELOAD = fileURLToPath(new URL('./program-preload.cjs', import.meta.url));
const MOST_KEPT = 65_536;
/** Starting Node takes far longer than a small case, so the cores start the next few meanwhile. */
const MOST_AHEAD = 4;

export function programRunner(program: Program): ClosableRunner {
  const own = freshProcessRunner(program, Math.min(availableParallelism(), MOST_AHEAD));
  const reference = freshProcessRunner(referenceOf(program), 1);
  const closeOwn = own.close.bind(own);
  const close = (): void => {
    closeOwn();
    reference.close();
  };
  return Object.assign(own, { reference, close });
}

function freshProcessRunner(program: Program, ahead: number): ClosableRunner {
  let launching: Promise<Launcher | Outcome> | null = null;
  let waiting: Waiting[] = [];

  /** Has the next process ready, or gives the outcome of code that cannot be run. */
  async function next(): Promise<Waiting | Outcome> {
    const asked = (launching ??= launcherOf(program));
    const launcher = await asked;
    if ('kind' in launcher) return launcher;
    if (asked !== launching) return { kind: 'timeout' };
    while (waiting.length < ahead) waiting.push(launcher.start());
    const [first] = waiting;
    await first.ready;
    return first;
  }

  const run: Runner = async (testCase, limitMs, signal) => {
    const child = await next();
    signal.throwIfAborted();
    if ('kind' in child) return child;
    waiting.shift();
    let stop = (): void => {};
    const stopped = new Promise<null>((resolve) => (stop = () => resolve(null)));
    const running = child.run(inputText(JUDGES[program.judge], testCase));
    const [timer, began] = [setTimeout(stop, limitMs), performance.now()];
    signal.addEventListener('abort', stop);
    try {
      const ended = await Promise.race([running, stopped]);
      return ended ? outcomeOf(ended, performance.now() - began) : { kind: 'timeout' };
    } finally {
      clearTimeout(timer);
      signal.removeEventListener('abort', stop);
      child.kill();
    }
  };
  const prepare = async (): Promise<void> => {
    await next();
  };
  const close = (): void => {
    // Whoever waited for a start that failed has been told already.
    void launching?.then((launcher) => 'close' in launcher && launcher.close()).catch(() => {});
    [launching, waiting] = [null, []];
  };
  return Object.assign(run, { prepare, close });
}

async function launcherOf(program: Program): Promise<Launcher | Outcome> {
  // The parsers are large, and no other command needs them.
  const { translate } = await import('../core/check/harness/javascript-source.ts');
  const translation = await translate(program).catch((error: unknown) => thrownOutcome(error, ''));
  if ('kind' in translation) return translation;

  const { isModule, file } = translation;
  const confinement = new Confinement();
  const main = join(confinement.folder, `${SOLUTION_FILE}.${isModule ? 'mjs' : 'cjs'}`);
  try {
    inTemporaryFolder(() => writeFileSync(main, file));
  } catch (error) {
    confinement.close();
    throw error;
  }
  let count = 0;
  return {
    start() {
      const inputFile = join(confinement.folder, `case-${count++}`);
      const input = inTemporaryFolder(() => openSync(inputFile, 'w+'));
      try {
        const child = confinement.startNode(['--require', PRELOAD, main], [PRELOAD], {
          stdio: [input, 'pipe', 'pipe', 'pipe'],
        });
        return waitingOf(child, inputFile);
      } finally {
        closeSync(input);
      }
    },
    close: () => confinement.close(),
  };
}

/** Gives the end of what the stream has said so far. */
function collect(stream: Readable | null | undefined): () => string {
  let all = '';
  stream?.setEncoding('utf8').on('data', (text: string) => (all = (all + text).slice(-MOST_KEPT)));
  return () => all;
}

function waitingOf(child: ChildProcess, inputFile: string): Waiting {
  // A process that could not be started has no streams.
  const channel = child.stdio?.[3] as Duplex | undefined;
  const [stdout, stderr, reports] = [child.stdout, child.stderr, channel].map(collect);
  const ready = new Promise<void>((resolve, reject) => {
    const fail = (cause: string): void =>
      reject(new InputError(`JavaScript could not be started.\n${cause}`.trim()));
    channel?.on('error', () => {}).once('data', () => resolve());
    child.on('error', ({ message }) => fail(message)).on('close', () => fail(endOf(stderr())));
  });
  // Nothing waits for a spare that is ended unused.
  ready.catch(() => {});
  const ended = new Promise<Ended>((resolve) => {
    child.on('close', (status, killedBy) => {
      resolve({ status, killedBy, stdout: stdout(), stderr: stderr(), report: lastOf(reports()) });
      rmSync(inputFile, { force: true });
    });
  });
  return {
    ready,
    async run(input) {
      inTemporaryFolder(() => writeFileSync(inputFile, input));
      const start: Start = { inputFile, streamPaths: STREAM_PATHS.map(({ source }) => source) };
      channel?.write(`${JSON.stringify(start)}\n`);
      return ended;
    },
    kill: () => void child.kill('SIGKILL'),
  };
}

function lastOf(reports: string): Report | null {
  try {
    return JSON.parse(reports.trimEnd().split('\n').at(-1) ?? '') as Report | null;
  } catch {
    return null;
  }
}

function outcomeOf({ status, killedBy, stdout, stderr, report }: Ended, wallMs: number): Outcome {
  if (status === 0) return printedAnswer(stdout, report?.ms ?? wallMs, stderr);
  if (report?.thrown) return thrownOutcome(errorOf(report.thrown), endOf(stdout.trimEnd()));
  return {
    kind: 'crash',
    message: killedBy
      ? `The process ended by ${killedBy}, most likely for lack of memory`
      : `The program exited with status ${status}.`,
    line: null,
    output: endOf((killedBy ? stdout : stdout + stderr).trimEnd()),
    isExhausted: killedBy !== null || stderr.includes('out of memory'),
  };
}

/** The judge has none of the user's files either, so only a refused read is the program's own fault. */
function errorOf({
  name,
  message,
  stack,
  code,
  permission,
}: NonNullable<Report['thrown']>): unknown {
  if (code !== 'ERR_ACCESS_DENIED')
    return name ? Object.assign(new Error(message), { name, stack }) : message;
  if (permission === 'FileSystemRead')
    return Object.assign(new Error('The judge has no such file to read.'), { stack });
  return new UnsupportedError(
    'This code writes a file, or starts or signals a program or a thread, which is not allowed here. If you trust it, test it with mazebreak check --judge NAME -- node FILE.',
  );
}
