// Runs JavaScript or TypeScript in the realm that it is called in, with stand-ins for Node.
import { InputError } from '../../errors.ts';
import { callsOf, inputText, type Judge, JUDGES, type TestCase } from '../judges.ts';
import { type Program } from '../program.ts';
import { endOf, type Harness, type Outcome, printedAnswer } from '../runner.ts';
import { saveGlobals } from './javascript-globals.ts';
import {
  returnedAnswer,
  SOLUTION_FILE,
  thrownOutcome,
  UnsupportedError,
} from './javascript-outcome.ts';
import { HOST, translate } from './javascript-source.ts';
import { leetCodeLibrary, type Library } from './leetcode-library.ts';
import { Exit } from './node-event-loop.ts';
import { NodeStandIns } from './node-stand-ins.ts';

export { returnedAnswer, thrownOutcome };

const NO_LIBRARY: Library = { globals: {}, modules: {}, lacking: [] };
/** A browser ignores a value given to one of these, which on Node would make a global variable. */
const READ_ONLY_IN_BROWSERS = { location: undefined, caches: undefined, fonts: undefined };
const UNDEFINED_NAME = /^(\S+) is not defined|find variable: (\S+)$/;

// Running the user's code is the purpose of this file, and it runs only in a sandbox.
// oxlint-disable-next-line no-eval
const evaluate: (code: string) => unknown = globalThis.eval;

type Solve = (...values: unknown[]) => unknown;

interface Compiled {
  readonly library: Library;
  /** Runs the top level. It gives what that declares under each of the judge's names, or a promise of that. */
  load(node: NodeStandIns): unknown;
}

/** The top level runs again for each case, so that a failure never depends on the cases before it. */
export function javascriptHarness(program: Program): Harness {
  const judge = JUDGES[program.judge];
  let compiling: Promise<Compiled> | undefined;
  let current: NodeStandIns | undefined;

  return {
    noteUncaught: (error) => current?.loop.end(error),

    async run(testCase) {
      let compiled: Compiled;
      try {
        compiled = await (compiling ??= compile(program, judge));
      } catch (error) {
        return thrownOutcome(error, '');
      }
      const isMain = !judge.functionName;
      const input = isMain ? inputText(judge, testCase) : '';
      current = new NodeStandIns({ input, isMain, packages: compiled.library.modules });
      const restoreGlobals = saveGlobals();
      try {
        return await (isMain
          ? runProgram(compiled, current)
          : runFunction(compiled, current, judge, testCase));
      } finally {
        restoreGlobals();
      }
    },
  };
}

/** Loads the parsers and libraries that a program needs, which would count against its first case's limit. */
export async function warmUp(program: Program): Promise<void> {
  // Its first case reports any fault.
  await compile(program, JUDGES[program.judge]).catch(() => {});
}

function functionNamesOf({ functionName, formerName }: Judge): string[] {
  return [functionName, formerName].filter((name) => typeof name === 'string');
}

async function compile(program: Program, judge: Judge): Promise<Compiled> {
  const translation = await translate(program);
  const { body, isModule, hasTopLevelAwait } = translation;
  const library = judge.name === 'leetcode' ? await leetCodeLibrary(translation) : NO_LIBRARY;
  const scopeOf = (node: NodeStandIns): Record<string, unknown> => ({
    ...READ_ONLY_IN_BROWSERS,
    ...library.globals,
    ...node.globals,
    ...(isModule && !judge.functionName ? {} : node.commonJs),
    [HOST]: node.host,
  });
  const names = Object.keys(scopeOf(new NodeStandIns({ input: '', isMain: false, packages: {} })));
  const declared = ['Solution', ...functionNamesOf(judge)].map(
    (name) => `${name}: typeof ${name} === 'undefined' ? undefined : ${name}`,
  );
  const topLevelIn = evaluate(
    `(${names.join()}) => ${hasTopLevelAwait ? 'async ' : ''}function () {${body}\n;return {${declared.join()}}}\n//# sourceURL=${SOLUTION_FILE}.js`,
  ) as (...values: unknown[]) => () => unknown;
  return {
    library,
    load: (node) => topLevelIn(...Object.values(scopeOf(node))).call(node.module.exports),
  };
}

async function runProgram(compiled: Compiled, node: NodeStandIns): Promise<Outcome> {
  const began = performance.now();
  node.loop.attempt(() => compiled.load(node));
  await node.finish();
  const cause = node.loop.ending?.cause;
  if (!(cause instanceof Exit) || cause.status !== 0) return thrownOutcome(cause, outputOf(node));
  return printedAnswer(node.printed.stdout, performance.now() - began, node.printed.stderr);
}

async function runFunction(
  compiled: Compiled,
  node: NodeStandIns,
  judge: Judge,
  testCase: TestCase,
): Promise<Outcome> {
  const calls = callsOf(judge, testCase);
  let isLoaded = false;
  let answered: Outcome | undefined;
  node.loop.attempt(async () => {
    const began = performance.now();
    const solve = functionIn(await compiled.load(node), node.module.exports, judge);
    isLoaded = true;
    let answer: unknown;
    for (const call of calls) answer = await solve(...call);
    if (!node.loop.ending)
      answered = returnedAnswer(answer, performance.now() - began, outputOf(node));
    node.loop.end(null);
  });
  await node.loop.drain();
  if (answered) return answered;
  if (!node.loop.ending) return { kind: 'timeout' };

  const { cause } = node.loop.ending;
  const outcome = thrownOutcome(lackIn(compiled.library, cause) ?? cause, outputOf(node));
  return outcome.kind === 'crash' && !isLoaded ? { ...outcome, isOutsideFunction: true } : outcome;
}

/** The judge's function: a method of `Solution`, a declaration or an export of its name, or the only export. */
function functionIn(declared: unknown, exports: unknown, judge: Judge): Solve {
  const member = (owner: unknown, name: string): unknown => Reflect.get(Object(owner), name);
  const Solution = member(declared, 'Solution') ?? member(exports, 'Solution');
  for (const name of functionNamesOf(judge)) {
    const method = member(member(Solution, 'prototype'), name);
    if (typeof method === 'function')
      return (...values) => method.apply(new (Solution as new () => object)(), values);
    for (const owner of [Solution, declared, exports, member(exports, 'default')]) {
      const found = member(owner, name);
      if (typeof found === 'function') return found.bind(owner === declared ? undefined : owner);
    }
  }
  const only = [exports, member(exports, 'default')].find((each) => typeof each === 'function');
  if (only) return only as Solve;
  throw new InputError(
    `This judge calls a function named ${judge.functionName}, and the code has none.`,
  );
}

function lackIn({ lacking }: Library, error: unknown): UnsupportedError | null {
  const match = error instanceof ReferenceError ? UNDEFINED_NAME.exec(error.message) : null;
  const name = match?.[1] ?? match?.[2] ?? '';
  return lacking.includes(name)
    ? new UnsupportedError(`This code uses the judge's ${name}, which is not here. Do without it.`)
    : null;
}

function outputOf({ printed }: NodeStandIns): string {
  return endOf((printed.stdout + printed.stderr).trimEnd());
}
