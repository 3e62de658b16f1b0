import { InputError, messageOf } from '../../errors.ts';
import { callsOf, inputText, JUDGES, type TestCase } from '../judges.ts';
import { type Program } from '../program.ts';
import { endOf, type Harness, type Outcome, printedAnswer, shortened } from '../runner.ts';
import { compile, type CompiledSolution, lineOf } from './javascript-source.ts';
import { Exit, missingModule, NodeStandIns, textOf } from './node-stand-ins.ts';

const MAY_FINISH_LATER = /\b(async|Promise|setTimeout|setImmediate)\b/;
/** LeetCode gives lodash to every solution as `_`, so code that uses it is not at fault. */
const NEEDS_LODASH = /^_ is not defined|find variable: _$/;
const EXHAUSTION = /call stack|too much recursion|out of memory|allocation failed|maximum size/i;

/** The top level runs again for each case, so that a failure never depends on the cases before it. */
export function javascriptHarness({ source, judge: judgeName }: Program): Harness {
  const judge = JUDGES[judgeName];
  const { functionName } = judge;
  let compiled: CompiledSolution | undefined;
  let uncaught: unknown[] = [];

  async function execute(node: NodeStandIns, testCase: TestCase): Promise<unknown> {
    const globals = node.globals(!functionName);
    compiled ??= compile(source, Object.keys(globals), functionName);
    const topLevel = compiled(...Object.values(globals))();
    if (functionName) {
      const solve = (await topLevel) ?? exported(node.module.exports, functionName);
      if (typeof solve !== 'function') {
        throw new InputError(
          `This judge calls a function named ${functionName}, and the code has none.`,
        );
      }
      let answer: unknown;
      for (const call of callsOf(judge, testCase)) answer = await solve(...call);
      return answer;
    }
    await Promise.all([topLevel, Promise.resolve().then(() => node.sendInput())]);
    if (MAY_FINISH_LATER.test(source)) await new Promise((resolve) => setTimeout(resolve));
    if (uncaught.length > 0) throw uncaught[0];
    return undefined;
  }

  return {
    noteUncaught: (error) => void uncaught.push(error),

    async run(testCase) {
      const node = new NodeStandIns(functionName ? '' : inputText(judge, testCase));
      const output = (): string => endOf((node.printed.stdout + node.printed.stderr).trimEnd());
      const began = performance.now();
      uncaught = [];
      try {
        const value = await execute(node, testCase);
        if (functionName) return returnedAnswer(value, performance.now() - began, output());
      } catch (error) {
        if (
          judge.name === 'leetcode' &&
          NEEDS_LODASH.test(messageOf(error)) &&
          /\b_\.\w/.test(source)
        )
          return thrownOutcome(missingModule('lodash'), output());
        const hasEnded = error instanceof Exit && error.status === 0 && !functionName;
        if (!hasEnded) return thrownOutcome(error, output());
      }
      return printedAnswer(node.printed.stdout, performance.now() - began, node.printed.stderr);
    },
  };
}

function exported(exports: unknown, name: string): unknown {
  return typeof exports === 'function' ? exports : Reflect.get(Object(exports), name);
}

export function returnedAnswer(value: unknown, ms: number, output: string): Outcome {
  if (typeof value === 'number' && Number.isFinite(value))
    return { kind: 'answer', value, output, ms };
  const text = typeof value === 'string' ? JSON.stringify(value) : textOf(value);
  return { kind: 'answer', value: shortened(text), output, ms };
}

export function thrownOutcome(error: unknown, output: string): Outcome {
  if (error instanceof InputError) return { kind: 'refused', message: error.message };
  const message = error instanceof Error ? `${error.name}: ${error.message}` : textOf(error);
  return {
    kind: 'crash',
    message: message.slice(0, 500),
    line: lineOf(error),
    output,
    isExhausted: EXHAUSTION.test(message),
  };
}
