// What a JavaScript solution expects of Node, for one case: its input, its output and `require`.
import { Deque } from '@datastructures-js/deque';
import {
  MaxPriorityQueue,
  MinPriorityQueue,
  PriorityQueue,
} from '@datastructures-js/priority-queue';
import { Queue } from '@datastructures-js/queue';
import { strFromU8, strToU8 } from 'fflate';
import { InputError } from '../../errors.ts';

/** Thrown by `process.exit`, to leave the program. */
export class Exit extends Error {
  readonly status: number;

  constructor(status: number) {
    super(`The program exited with status ${status}.`);
    this.status = status;
  }
}

type Listener = (text?: string) => void;

const MOST_KEPT = 65_536;

/** LeetCode gives these to every solution. */
const COLLECTIONS = { Queue, Deque, PriorityQueue, MinPriorityQueue, MaxPriorityQueue };

/** Programs name a file to read on their own computer, and each name leads to the input here. */
const joinPath = (...parts: string[]): string => parts.join('/');

/** What `readFileSync` gives without an encoding. Most programs make text of it, and some read its bytes. */
class InputBuffer extends Uint8Array {
  override toString(_encoding?: string, start?: number, end?: number): string {
    return strFromU8(this.subarray(start, end));
  }
}

export function missingModule(name: string): InputError {
  return new InputError(
    `This code needs the module ${name}, which is not here. Do without it, or test the code with your own Node through mazebreak check --judge NAME -- COMMAND.`,
  );
}

export function textOf(value: unknown): string {
  if (typeof value !== 'object' || value === null) return String(value);
  try {
    return JSON.stringify(value) ?? 'an object';
  } catch {
    return 'an object';
  }
}

export class NodeStandIns {
  readonly printed = { stdout: '', stderr: '' };
  readonly module: { exports: unknown } = { exports: {} };
  private readonly input: string;
  private readonly lines: string[];
  private readonly listeners: [event: string, listener: Listener][] = [];
  private isClosed = false;

  constructor(input: string) {
    this.input = input;
    this.lines = input.split('\n').slice(0, -1);
  }

  /** The names that the solution sees. `require.main` is its module only if it is a whole program. */
  globals(isMain: boolean): Record<string, unknown> {
    const { module } = this;
    const process = this.process();
    const modules: Record<string, unknown> = {
      process,
      fs: {
        readFileSync: (_: unknown, options?: string | { encoding?: string }) => {
          const encoding = typeof options === 'string' ? options : options?.encoding;
          return encoding ? this.input : new InputBuffer(strToU8(this.input));
        },
        existsSync: (path: string) => path === '/dev/stdin',
        writeSync: (_: number, text: string) => this.write('stdout', text),
      },
      path: { join: joinPath, resolve: joinPath },
      os: { EOL: '\n', platform: () => 'linux' },
      readline: { createInterface: () => this.stream(this.lines) },
      '@datastructures-js/queue': COLLECTIONS,
      '@datastructures-js/deque': COLLECTIONS,
      '@datastructures-js/priority-queue': COLLECTIONS,
    };
    const require = (name: string): unknown => {
      const bare = name.replace(/^node:/, '');
      if (Object.hasOwn(modules, bare)) return modules[bare];
      throw missingModule(name);
    };
    require.main = isMain ? module : undefined;
    const console = this.console();
    const names = { __dirname: '.', __filename: 'solution.js', exports: module.exports };
    return { ...COLLECTIONS, ...names, console, process, require, module };
  }

  /** Gives the input to a program that has asked to be told of it. */
  sendInput(): void {
    this.emit('data', this.input);
    while (!this.isClosed && this.lines.length > 0) {
      const line = this.lines.shift();
      const asked = this.listeners.findIndex(([event]) => event === 'question');
      if (asked >= 0) this.listeners.splice(asked, 1)[0][1](line);
      else this.emit('line', line);
    }
    this.emit('end');
    this.emit('close');
  }

  private emit(event: string, text?: string): void {
    for (const [name, listener] of this.listeners.slice()) if (name === event) listener(text);
  }

  private write(stream: 'stdout' | 'stderr', text: string): void {
    const all = this.printed[stream] + text;
    this.printed[stream] = all.length > 2 * MOST_KEPT ? all.slice(-MOST_KEPT) : all;
  }

  /** Standard input, or readline's view of it. */
  private stream(pieces: readonly string[]): object {
    const copy = [...pieces];
    const stream = {
      fd: 0,
      on: (event: string, listener: Listener) => {
        this.listeners.push([event, listener]);
        return stream;
      },
      once: (event: string, listener: Listener) =>
        stream.on(event === 'line' ? 'question' : event, listener),
      question: (_: string, listener: Listener) => stream.on('question', listener),
      prompt: () => {},
      pause: () => stream,
      close: () => void (this.isClosed = true),
      resume: () => stream,
      setEncoding: () => stream,
      async *[Symbol.asyncIterator]() {
        yield* copy;
      },
    };
    return stream;
  }

  private process(): object {
    return {
      platform: 'linux',
      argv: ['node', 'solution.js'],
      env: {},
      stdin: this.stream([this.input]),
      stdout: { write: (text: unknown) => this.write('stdout', String(text)) },
      stderr: { write: (text: unknown) => this.write('stderr', String(text)) },
      exit: (status = 0) => {
        throw new Exit(status);
      },
    };
  }

  private console(): object {
    const printTo =
      (stream: 'stdout' | 'stderr') =>
      (...values: unknown[]): void =>
        this.write(stream, `${values.map(textOf).join(' ')}\n`);
    const [log, error] = [printTo('stdout'), printTo('stderr')];
    const methods: Record<string | symbol, unknown> = { log, info: log, debug: log, table: log };
    return new Proxy(methods, { get: (_, name) => methods[name] ?? error });
  }
}
