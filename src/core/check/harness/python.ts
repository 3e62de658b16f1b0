import { messageOf } from '../../errors.ts';
import { callsOf, inputText, type Judge, JUDGES, solveCase, type TestCase } from '../judges.ts';
import { type Program } from '../program.ts';
import {
  type Crashed,
  endOf,
  type Harness,
  type Outcome,
  printedAnswer,
  shortened,
} from '../runner.ts';
import {
  type Dialect,
  type Interpreter,
  interpreterOf,
  type Prepared,
  type Python,
  type Reply,
} from './python/interpreter.ts';

export type { Python };

export function pythonHarness(python: Python, program: Program): Harness {
  const judge = JUDGES[program.judge];
  const interpreter = interpreterOf(python);
  const prepared = prepare(interpreter, program);
  if (prepared.kind !== 'compiled') return { run: async () => prepared };

  const runAs = ({ id, version }: Dialect, testCase: TestCase, limitMs: number): Outcome => {
    const calls = judge.functionName ? callsOf(judge, testCase) : [];
    const input = judge.functionName ? '' : inputText(judge, testCase);
    try {
      const outcome = outcomeOf(interpreter.run({ id, calls, input }, limitMs));
      const note = noteOn(judge, version, prepared.dialects[0].version);
      return outcome.kind === 'answer' && note ? { ...outcome, note } : outcome;
    } catch (error) {
      return death(error);
    }
  };

  let [dialect] = prepared.dialects;
  let spare = prepared.dialects.at(1);
  return {
    async run(testCase, limitMs) {
      const began = performance.now();
      const outcome = runAs(dialect, testCase, limitMs);
      if (!spare || !mayBeMisread(outcome)) return outcome;
      // Code that is valid in both versions is not blamed for our guess. If only the other version
      // gets a case right, that one is kept from then on.
      const expected = solveCase(judge, testCase)?.expected;
      const isRight = (each: Outcome): boolean => each.kind === 'answer' && each.value === expected;
      if (expected === undefined || isRight(outcome)) return outcome;
      const second = runAs(spare, testCase, limitMs - (performance.now() - began));
      if (!isRight(second)) return isExhausted(second) ? second : outcome;
      [dialect, spare] = [spare, undefined];
      return second;
    },
  };
}

function prepare(interpreter: Interpreter, { source, judge }: Program): Prepared | Crashed {
  const { functionName, formerName } = JUDGES[judge];
  try {
    return interpreter.prepare({
      source: source.replace(/^\ufeff/, '').replaceAll(/\r\n?/g, '\n'),
      judge,
      functionNames: [functionName, formerName].filter((name) => typeof name === 'string'),
    });
  } catch (error) {
    return death(error);
  }
}

const isExhausted = (outcome: Outcome): boolean =>
  outcome.kind === 'crash' && outcome.isExhausted === true;

function mayBeMisread(outcome: Outcome): boolean {
  return outcome.kind !== 'timeout' && outcome.kind !== 'refused' && !isExhausted(outcome);
}

function noteOn(judge: Judge, version: number, firstVersion: number): string | null {
  if (judge.name !== 'foobar') return version === 2 ? 'This code was run as Python 2.7.' : null;
  if (version === 2) return null;
  const reason = firstVersion === 2 ? 'it fails on a maze' : 'it would not work';
  return `This code was run as Python 3. Google foobar ran Python 2.7, where ${reason}.`;
}

/** Python itself has died, as it does when recursion overflows the engine's stack. */
function death(error: unknown): Crashed {
  const message = shortened(messageOf(error));
  return { kind: 'crash', message, line: null, output: '', isExhausted: true };
}

function outcomeOf(reply: Reply): Outcome {
  if (reply.kind === 'timeout') return { kind: 'timeout' };
  if (reply.kind === 'refused' || reply.kind === 'unsupported')
    return { kind: reply.kind, message: reply.message };
  const { ms, stdout, stderr } = reply;
  if (reply.kind === 'printed') return printedAnswer(stdout, ms, stderr);
  const output = endOf((stdout + stderr).trimEnd());
  if (reply.kind === 'returned') {
    const value = typeof reply.value === 'string' ? shortened(reply.value) : reply.value;
    return { kind: 'answer', value, output, ms };
  }
  const { kind, message, line, isOutsideFunction } = reply;
  return { kind, message, line, output, isExhausted: reply.isExhausted, isOutsideFunction };
}
