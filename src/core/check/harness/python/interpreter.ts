// Installs the Python half of the harness in a Pyodide, once, and runs cases there within a time limit.
import { type Crashed, type Refused, type TimedOut, type Unsupported } from '../../runner.ts';
import { BUILTINS_2 } from './builtins2.ts';
import { CASES } from './cases.ts';
import { DIALECTS } from './dialects.ts';
import { ERRORS } from './errors.ts';
import { IMPORTS } from './imports.ts';
import { MEANING_2 } from './meaning2.ts';
import { ORDERING_2 } from './ordering2.ts';
import { SNAPSHOT } from './snapshot.ts';
import { STAND_INS } from './stand-ins.ts';
import { STREAMS } from './streams.ts';
import { SYNTAX_2 } from './syntax2.ts';

/** The part of a loaded pyodide that the harness uses. */
export interface Python {
  runPython(code: string): unknown;
  setInterruptBuffer(buffer: Int32Array): void;
}

/** A program, compiled as one version of Python takes it. */
export interface Dialect {
  readonly id: number;
  readonly version: 2 | 3;
}

interface Submission {
  readonly source: string;
  readonly judge: string;
  /** The first of these that the code defines is called. A whole program has none. */
  readonly functionNames: readonly string[];
}

/** The likelier dialect comes first. */
export type Prepared = { readonly kind: 'compiled'; readonly dialects: Dialect[] } | Refused;

interface Request {
  readonly id: number;
  readonly calls: unknown[][];
  readonly input: string;
}

export type Reply =
  | ({ readonly ms: number; readonly stdout: string; readonly stderr: string } & (
      | { readonly kind: 'returned'; readonly value: number | string }
      | { readonly kind: 'printed' }
      | Omit<Crashed, 'output'>
    ))
  | TimedOut
  | Refused
  | Unsupported;

/** Each method throws if Python itself dies, as it does when it overflows the engine's stack. */
export interface Interpreter {
  prepare(submission: Submission): Prepared;
  run(request: Request, limitMs: number): Reply;
}

/** Each imports only those before it. */
const MODULES = {
  syntax2: SYNTAX_2,
  ordering2: ORDERING_2,
  builtins2: BUILTINS_2,
  meaning2: MEANING_2,
  dialects: DIALECTS,
  stand_ins: STAND_INS,
  imports: IMPORTS,
  snapshot: SNAPSHOT,
  streams: STREAMS,
  errors: ERRORS,
  cases: CASES,
};

const INSTALLER = `
def install(sources):
    import json, sys, types
    package = sys.modules['mazebreak'] = types.ModuleType('mazebreak')
    for name, source in json.loads(sources).items():
        module = sys.modules['mazebreak.' + name] = types.ModuleType('mazebreak.' + name)
        setattr(package, name, module)
        exec(compile(source, module.__name__, 'exec'), vars(module))
    return lambda name, *arguments: getattr(package.cases, name)(*arguments)
install`;

type Call = (name: 'prepare' | 'begin' | 'run' | 'finish', json?: string) => string;

const SIGINT = 2;
const POLLS_PER_LOOK_AT_CLOCK = 64;

const interpreters = new WeakMap<Python, Interpreter>();

/** A Pyodide has one interrupt buffer, so all its harnesses share one interpreter. */
export function interpreterOf(python: Python): Interpreter {
  const interpreter = interpreters.get(python) ?? install(python);
  interpreters.set(python, interpreter);
  return interpreter;
}

function install(python: Python): Interpreter {
  const call = (python.runPython(INSTALLER) as (sources: string) => Call)(JSON.stringify(MODULES));

  // Python polls this buffer for signals. One that reads the clock stops an endless loop without a
  // second thread, which would need the SharedArrayBuffer that a static host cannot promise.
  let [deadline, polls, interrupts] = [Infinity, 0, 0];
  const poll = (): number => {
    if (++polls % POLLS_PER_LOOK_AT_CLOCK !== 0 || performance.now() <= deadline) return 0;
    interrupts++;
    return SIGINT;
  };
  python.setInterruptBuffer(
    Object.defineProperty({}, 0, { get: poll, set: () => {} }) as Int32Array,
  );

  return {
    prepare: (submission) => JSON.parse(call('prepare', JSON.stringify(submission))) as Prepared,
    run(request, limitMs) {
      call('begin', JSON.stringify(request));
      const interruptsBefore = interrupts;
      deadline = performance.now() + limitMs;
      try {
        call('run');
      } catch (error) {
        // An interrupt may land just outside the code that catches it.
        if (interrupts === interruptsBefore) throw error;
      } finally {
        deadline = Infinity;
      }
      const reply = JSON.parse(call('finish')) as Reply;
      // Code with a bare `except:` may swallow the interrupt, and then its answer means nothing.
      return interrupts === interruptsBefore ? reply : { kind: 'timeout' };
    },
  };
}
