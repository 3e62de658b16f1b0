// What a JavaScript solution expects of Node, for one case: its input, its output and `require`.
import { Buffer } from 'buffer/index.js';
import { SOLUTION_FILE, textOf } from './javascript-outcome.ts';
import { type Callback, EventLoop, Exit } from './node-event-loop.ts';
import { fileStandIns } from './node-files.ts';
import { Emitter, LineReader, OpenFile, ReadStream, type Writable } from './node-streams.ts';

const MOST_KEPT = 65_536;
const FOLDER = '/solution';
const FILE = `${FOLDER}/${SOLUTION_FILE}.js`;

// prettier-ignore
const NODE_MODULES = new Set([
  'assert', 'async_hooks', 'buffer', 'child_process', 'cluster', 'console', 'constants', 'crypto',
  'dgram', 'diagnostics_channel', 'dns', 'domain', 'events', 'fs', 'http', 'http2', 'https',
  'inspector', 'module', 'net', 'os', 'path', 'perf_hooks', 'process', 'punycode', 'querystring',
  'readline', 'repl', 'stream', 'string_decoder', 'sys', 'timers', 'tls', 'trace_events', 'tty', 'url',
  'util', 'v8', 'vm', 'wasi', 'worker_threads', 'zlib',
]);

const FORMATS: Readonly<Record<string, (value: unknown) => string>> = {
  d: (value) => textOf(typeof value === 'bigint' ? value : Number(value)),
  i: (value) => textOf(typeof value === 'bigint' ? value : parseInt(String(value))),
  f: (value) => textOf(parseFloat(String(value))),
  j: (value) => JSON.stringify(value),
  c: () => '',
};

/** As `util.format`, except that objects are written as JSON. */
function format(...values: unknown[]): string {
  const [first, ...rest] = values;
  if (typeof first !== 'string' || rest.length === 0) return values.map(textOf).join(' ');
  const filled = first.replace(/%([sdifjoOc%])/g, (mark, letter: string) => {
    if (letter === '%') return '%';
    return rest.length > 0 ? (FORMATS[letter] ?? textOf)(rest.shift()) : mark;
  });
  return [filled, ...rest.map(textOf)].join(' ');
}

function pathStandIns(): object {
  const join = (...parts: string[]): string => parts.join('/').replace(/\/+/g, '/');
  const lastAbsolute = (parts: string[]): number => parts.findLastIndex((it) => it.startsWith('/'));
  return {
    sep: '/',
    join,
    resolve: (...parts: string[]) => join(...parts.slice(Math.max(lastAbsolute(parts), 0))),
    dirname: (path: string) => path.replace(/\/[^/]*$/, ''),
    basename: (path: string) => path.replace(/.*\//, ''),
  };
}

export interface NodeSetup {
  readonly input: string;
  /** Whether the code is a whole program. Its judge has no packages, and `require.main` is its module. */
  readonly isMain: boolean;
  readonly packages: Readonly<Record<string, unknown>>;
}

export class NodeStandIns {
  readonly loop = new EventLoop();
  readonly printed = { stdout: '', stderr: '' };
  readonly module: { exports: unknown } = { exports: {} };
  /** The names that any code sees. */
  readonly globals: Record<string, unknown>;
  /** The names that only CommonJS sees. */
  readonly commonJs: Record<string, unknown>;
  /** What a translated body calls `HOST`. */
  readonly host: object;
  private readonly process: Emitter & { exitCode: number | undefined };
  private isExiting = false;

  constructor({ input, isMain, packages }: NodeSetup) {
    const { loop, module } = this;
    const stdin = new OpenFile(Buffer.from(input));
    this.process = this.processStandIn(stdin);
    const process = loop.partial('process', this.process);
    const console = this.consoleStandIn();
    const modules: Record<string, object> = {
      ...this.moduleStandIns(stdin),
      process,
      console,
      module: { createRequire: () => require },
    };
    const require = (name: string): unknown => {
      const bare = name.replace(/^node:/, '');
      if (Object.hasOwn(packages, name)) return packages[name];
      if (Object.hasOwn(modules, bare)) return loop.partial(bare, modules[bare]);
      if (!isMain || name !== bare || NODE_MODULES.has(bare.split('/')[0]))
        return loop.lack(`the module ${name}`);
      throw Object.assign(new Error(`Cannot find module '${name}'`), { code: 'MODULE_NOT_FOUND' });
    };
    require.main = isMain ? module : undefined;

    this.globals = { ...loop.timers(), console, process, Buffer, global: globalThis };
    const { exports } = module;
    this.commonJs = { require, module, exports, __dirname: FOLDER, __filename: FILE };
    this.host = {
      require,
      exports,
      import: async (name: string) => require(name),
      meta: loop.partial('import.meta', { url: `file://${FILE}`, dirname: FOLDER, main: isMain }),
      throwIfEnded() {
        if (loop.ending) throw loop.ending.cause;
      },
    };
  }

  /** Ends the program as `process.exit` does, after its listeners have had their turn. */
  exit(status?: number): never {
    this.process.exitCode = status ?? this.process.exitCode;
    if (!this.isExiting) {
      this.isExiting = true;
      this.process.emit('exit', this.process.exitCode ?? 0);
    }
    return this.loop.leave(new Exit(Number(this.process.exitCode ?? 0)));
  }

  /** Runs what a whole program has left to do, until it ends. */
  async finish(): Promise<void> {
    await this.loop.drain();
    this.loop.attempt(() => this.process.emit('beforeExit', 0));
    await this.loop.drain();
    // A browser tells of a promise that nothing caught only after a while.
    if (!this.loop.ending && this.printed.stdout === '')
      await new Promise((resolve) => setTimeout(resolve));
    this.loop.attempt(() => this.exit());
  }

  private print(descriptor: number, data: unknown): void {
    if (this.loop.ending) return;
    const stream = descriptor === 1 ? 'stdout' : 'stderr';
    const text = data instanceof Uint8Array ? Buffer.from(data).toString() : String(data);
    const all = this.printed[stream] + text;
    this.printed[stream] = all.length > 2 * MOST_KEPT ? all.slice(-MOST_KEPT) : all;
  }

  private moduleStandIns(stdin: OpenFile): Record<string, object> {
    const { loop } = this;
    const fs = fileStandIns(loop, stdin, (descriptor, data) => this.print(descriptor, data));
    const readline = {
      createInterface(first: ReadStream | Pick<LineReader, 'input' | 'output'>, second?: Writable) {
        const { input, output } =
          first instanceof ReadStream ? { input: first, output: second } : first;
        return loop.partial('readline.Interface', new LineReader(loop, input, output));
      },
    };
    const once = (emitter: Emitter, event: string): Promise<unknown[]> =>
      new Promise((resolve) => emitter.once(event, (...values) => resolve(values)));
    return {
      fs,
      'fs/promises': fs.promises,
      readline: { ...readline, promises: readline },
      'readline/promises': readline,
      buffer: { Buffer },
      events: { once },
      os: { EOL: '\n', platform: () => 'linux', type: () => 'Linux' },
      path: pathStandIns(),
      perf_hooks: { performance },
      timers: loop.timers(),
      url: { fileURLToPath: (url: string | URL) => new URL(url).pathname },
      util: { format },
    };
  }

  private processStandIn(stdin: OpenFile): NodeStandIns['process'] {
    const { loop } = this;
    const writable = (name: string, fd: number): object => {
      const write = (data: unknown = '', ...rest: unknown[]): boolean => {
        if (typeof data !== 'string' && !(data instanceof Uint8Array))
          throw new TypeError('The "chunk" argument must be of type string or a Buffer.');
        this.print(fd, data);
        const done = rest.at(-1);
        if (typeof done === 'function') loop.later(done as Callback);
        return true;
      };
      const members = { fd, isTTY: undefined, write, end: write };
      return loop.partial(name, Object.assign(new Emitter(loop), members));
    };
    return Object.assign(new Emitter(loop), {
      platform: 'linux',
      argv: ['node', FILE],
      execArgv: [],
      env: {},
      exitCode: undefined,
      cwd: () => '/',
      stdin: loop.partial('process.stdin', new ReadStream(loop, stdin)),
      stdout: writable('process.stdout', 1),
      stderr: writable('process.stderr', 2),
      exit: (status?: number) => this.exit(status),
      nextTick: (callback: Callback, ...values: never[]) =>
        queueMicrotask(() => loop.attempt(() => callback(...values))),
    });
  }

  private consoleStandIn(): object {
    const printTo =
      (descriptor: number) =>
      (...values: unknown[]): void =>
        this.print(descriptor, `${format(...values)}\n`);
    const [log, error] = [printTo(1), printTo(2)];
    const starts = new Map<string, number>();
    const logTime = (label = 'default'): void =>
      log(`${label}: ${(performance.now() - (starts.get(label) ?? NaN)).toFixed(3)}ms`);
    return this.loop.partial('console', {
      log,
      info: log,
      debug: log,
      dir: log,
      table: log,
      error,
      warn: error,
      trace: error,
      assert: (holds: unknown, ...values: unknown[]) => {
        if (!holds) error('Assertion failed', ...values);
      },
      time: (label = 'default') => void starts.set(label, performance.now()),
      timeLog: logTime,
      timeEnd: logTime,
    });
  }
}
