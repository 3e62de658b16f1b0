import { checkSolution } from '../core/check/check.ts';
import { returnedAnswer, thrownOutcome } from '../core/check/harness/javascript.ts';
import { argumentsOf, JUDGE_NAMES, JUDGES, type JudgeName } from '../core/check/judges.ts';
import { packSteps } from '../core/check/pack.ts';
import { inferLanguage, judgeOf } from '../core/check/program.ts';
import { type Runner } from '../core/check/runner.ts';
import { type Verdict } from '../core/check/verdict.ts';
import { requireOneOf } from '../core/errors.ts';
import { finish } from '../core/steps.ts';
import { type CheckOptions, type Solution, type SolutionFunction } from './types.ts';
import { CHECK_CHECKS, validOptions, validSolution } from './validate.ts';

/** Tests a solution as a judge would, and gives a small maze on which it is wrong, if it finds one. */
export async function check(solution: Solution, options: CheckOptions = {}): Promise<Verdict> {
  const given = validSolution(solution);
  const settings = validOptions(options, CHECK_CHECKS);
  if (typeof given === 'function') {
    const judge = judgeOf(`function ${given.name}`, settings.judge);
    return checkSolution(functionRunner(given, judge), { ...settings, judge });
  }
  // These need Node, which the rest of the library does not.
  const { commandRunner, sourceRunner } = await import('../runners/runners.ts');
  if (typeof given !== 'string') {
    const judge = requireOneOf('The judge of a command', settings.judge, JUDGE_NAMES);
    return checkSolution(commandRunner(given.command, JUDGES[judge]), { ...settings, judge });
  }
  const { language = inferLanguage(given) } = settings;
  const judge = judgeOf(given, settings.judge);
  const runner = sourceRunner({ source: given, language, judge });
  return checkSolution(runner, { ...settings, judge }).finally(() => runner.close());
}

/** The bytes of a zip file of inputs and their expected outputs. */
export function testPack(judge: JudgeName, options: Pick<CheckOptions, 'seed'> = {}): Uint8Array {
  const { seed } = validOptions(options, CHECK_CHECKS);
  return finish(packSteps(requireOneOf('The judge', judge, JUDGE_NAMES), seed));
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
