import { messageOf } from '../../errors.ts';
import { callsOf, inputText, JUDGES } from '../judges.ts';
import { type Program } from '../program.ts';
import {
  type Crashed,
  endOf,
  type Harness,
  type Outcome,
  printedAnswer,
  type Refused,
  shortened,
  type TimedOut,
} from '../runner.ts';
import { PYTHON_HARNESS } from './python-source.ts';

/** The part of a loaded pyodide that the harness uses. */
export interface Python {
  runPython(code: string): unknown;
  setInterruptBuffer(buffer: Int32Array): void;
}

type Reply = { readonly ms: number; readonly stdout: string; readonly stderr: string } & (
  | { readonly kind: 'returned'; readonly value: number | string }
  | { readonly kind: 'printed' }
  | Omit<Crashed, 'output'>
  | TimedOut
  | Refused
);

const SIGINT = 2;
const POLLS_PER_LOOK_AT_CLOCK = 64;

export function pythonHarness(python: Python, program: Program): Harness {
  const judge = JUDGES[program.judge];
  const run = python.runPython(PYTHON_HARNESS) as (
    request: string,
    setTimer: (isOn: boolean) => void,
  ) => string;

  // Python polls this buffer for signals. One that reads the clock stops an endless loop without a
  // second thread, which would need the SharedArrayBuffer that a static host cannot promise.
  let [deadline, polls] = [Infinity, 0];
  const signals = Object.defineProperty({}, 0, {
    get: () =>
      ++polls % POLLS_PER_LOOK_AT_CLOCK === 0 && performance.now() > deadline ? SIGINT : 0,
    set: () => {},
  });
  python.setInterruptBuffer(signals as Int32Array);

  return {
    async run(testCase, limitMs) {
      const request = JSON.stringify({
        source: program.source.replace(/^\ufeff/, ''),
        functionName: judge.functionName,
        isLeetCode: judge.name === 'leetcode',
        calls: judge.functionName ? callsOf(judge, testCase) : [],
        input: judge.functionName ? '' : inputText(judge, testCase),
      });
      const setTimer = (isOn: boolean): void => {
        deadline = isOn ? performance.now() + limitMs : Infinity;
      };
      try {
        return outcomeOf(JSON.parse(run(request, setTimer)) as Reply);
      } catch (error) {
        // Python itself has died, as it does when recursion overflows the engine's stack.
        const message = shortened(messageOf(error));
        return { kind: 'crash', message, line: null, output: '', isExhausted: true };
      }
    },
  };
}

function outcomeOf(reply: Reply): Outcome {
  const { ms, stdout, stderr } = reply;
  const output = endOf((stdout + stderr).trimEnd());
  switch (reply.kind) {
    case 'printed':
      return printedAnswer(stdout, ms, stderr);
    case 'returned': {
      const value = typeof reply.value === 'string' ? shortened(reply.value) : reply.value;
      return { kind: 'answer', value, output, ms };
    }
    case 'crash': {
      const { kind, message, line, isExhausted } = reply;
      return { kind, message, line, output, isExhausted };
    }
    case 'timeout':
      return { kind: 'timeout' };
    case 'refused':
      return { kind: 'refused', message: reply.message };
  }
}
