import { checkSolution } from '../core/check/check.ts';
import { returnedAnswer, thrownOutcome } from '../core/check/harness/javascript.ts';
import { argumentsOf, JUDGE_NAMES, type JudgeName, JUDGES } from '../core/check/judges.ts';
import { packSteps } from '../core/check/pack.ts';
import { inferLanguage, judgeOf } from '../core/check/program.ts';
import { referenceMoves } from '../core/check/references.ts';
import type { Runner } from '../core/check/runner.ts';
import type { Verdict } from '../core/check/verdict.ts';
import { finish } from '../core/steps.ts';
import {
  CHECK_SCHEMAS,
  type CheckOptions,
  isRecord,
  oneOf,
  refuse,
  valid,
  validOptions,
} from './options.ts';

/** Tests a solution as a judge would, and gives a small maze on which it is wrong, if it finds one. */
export async function check(solution: Solution, options: CheckOptions = {}): Promise<Verdict> {
  const given = validSolution(solution);
  const settings = validOptions(options, CHECK_SCHEMAS);
  if (typeof given === 'function') {
    const judge = judgeOf(`function ${given.name}()`, settings.judge);
    const reference = functionRunner(referenceMoves, judge);
    return checkSolution(Object.assign(functionRunner(given, judge), { reference }), {
      ...settings,
      judge,
    });
  }
  // These need Node, which the rest of the library does not.
  const { commandRunner, programRunner } = await import('../runners/runners.ts');
  if (typeof given !== 'string') {
    const judge = valid('The judge of a command', oneOf(JUDGE_NAMES), settings.judge);
    return checkSolution(commandRunner(given.command, JUDGES[judge]), { ...settings, judge });
  }
  const { language = inferLanguage(given) } = settings;
  const judge = judgeOf(given, settings.judge);
  const runner = programRunner({ source: given, language, judge });
  return checkSolution(runner, { ...settings, judge }).finally(() => runner.close());
}

/** The bytes of a zip file of inputs and their expected outputs. */
export function testPack(judge: JudgeName, options: Pick<CheckOptions, 'seed'> = {}): Uint8Array {
  const { seed } = validOptions(options, CHECK_SCHEMAS);
  return finish(packSteps(valid('The judge', oneOf(JUDGE_NAMES), judge), seed));
}

/** It runs on the calling thread, so nothing can stop an endless loop. */
function functionRunner(solve: SolutionFunction, judgeName: JudgeName): Runner {
  const judge = JUDGES[judgeName];
  return async (testCase) => {
    const [grid, breaks = 1] = argumentsOf(judge, testCase) as [number[][], number?];
    const began = performance.now();
    try {
      return returnedAnswer(await solve(grid, breaks), performance.now() - began, '');
    } catch (error) {
      return thrownOutcome(error, '');
    }
  };
}

export type SolutionFunction = (grid: number[][], breaks: number) => unknown;

/** Source code, a command that reads each case on standard input, or a function. */
export type Solution = string | { readonly command: readonly string[] } | SolutionFunction;

function validSolution(solution: unknown): Solution {
  if (typeof solution === 'string' || typeof solution === 'function') return solution as Solution;
  if (!isRecord(solution))
    return refuse('A solution', 'source code, a function, or { command: [...] }', solution);
  const { command } = solution;
  if (Array.isArray(command) && command[0] && command.every((word) => typeof word === 'string'))
    return { command };
  return refuse('The command', 'an array of strings, the first of which names a program', command);
}
