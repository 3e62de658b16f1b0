// Turns a JavaScript solution into a function, keeping each line where the user wrote it.
import { InputError, messageOf } from '../../errors.ts';

const FILE = 'mazebreak-solution.js';
const TYPE_ANNOTATION = /[\w)]: *number\b/;

/** Runs the solution's top level, and gives the function that the judge calls, if it has one. */
export type CompiledSolution = (...globals: unknown[]) => () => Promise<unknown>;

// Running the user's code is the purpose of this file, and it runs only in a sandbox.
// oxlint-disable-next-line no-eval
const evaluate: (code: string) => unknown = globalThis.eval;

/** Rewrites a module's imports and exports, which a function's body cannot hold. */
function asScript(source: string): string {
  return source
    .replace(/^\ufeff?(#!.*)?/, '')
    .replace(
      /^[ \t]*import\s+(?:\*\s*as\s+)?(\w+|\{[^}]*\})\s*from\s*(['"][^'"]+['"])/gm,
      (_, names: string, from: string) =>
        `const ${names.replace(/\bas\b/g, ':')} = require(${from})`,
    )
    .replace(/^([ \t]*)export\s*\{[^}]*\}/gm, (list) => list.replace(/[^\n]/g, ''))
    .replace(
      /^([ \t]*)export +(?:default +)?(?=(?:async +)?(?:function|class) +\w|const|let|var)/gm,
      '$1',
    )
    .replace(/^([ \t]*)export +default\b/gm, '$1module.exports =');
}

function lookUp(name: string): string {
  return `typeof Solution === 'function' && Solution.prototype?.${name} ? (...all) => new Solution().${name}(...all)
    : typeof Solution !== 'undefined' && Solution.${name} ? (...all) => Solution.${name}(...all)
    : typeof ${name} === 'function' ? ${name} : undefined`;
}

export function compile(
  source: string,
  globalNames: readonly string[],
  functionName: string | null,
): CompiledSolution {
  const script = asScript(source);
  const result = functionName ? lookUp(functionName) : '';
  try {
    return evaluate(
      `(${globalNames.join()}) => async function () {${script}\n;return ${result}}\n//# sourceURL=${FILE}`,
    ) as CompiledSolution;
  } catch (error) {
    const [line, message] = syntaxFault(script) ?? [script.trimEnd().split('\n').length, null];
    const fault =
      message ?? (error instanceof SyntaxError ? 'The brackets do not match.' : messageOf(error));
    const advice = TYPE_ANNOTATION.test(script)
      ? ' It looks like TypeScript. Take out its types, since only JavaScript runs here.'
      : '';
    throw new InputError(
      `This code does not parse. Line ${line}: SyntaxError: ${fault.replace(/\.?$/, '.')}${advice}`,
    );
  }
}

/** Not every engine gives a syntax error's line. It is the first line by which the error has appeared. */
function syntaxFault(script: string): [line: number, message: string] | null {
  const faultIn = (lines: readonly string[]): string => {
    try {
      evaluate(`throw ''; async function unclosed() {${lines.join('\n')}`);
    } catch (error) {
      return messageOf(error);
    }
    return '';
  };
  const lines = script.split('\n');
  const fault = faultIn(lines);
  if (fault === '' || fault === faultIn([])) return null;
  return [lines.findIndex((_, at) => faultIn(lines.slice(0, at + 1)) === fault) + 1, fault];
}

/** The line of the solution at which an error was thrown. */
export function lineOf(error: unknown): number | null {
  if (!(error instanceof Error)) return null;
  const match = new RegExp(String.raw`${FILE}:(\d+)`).exec(error.stack ?? '');
  if (match) return Number(match[1]);
  // Safari leaves evaluated code out of the stack.
  return 'line' in error && typeof error.line === 'number' ? error.line : null;
}
