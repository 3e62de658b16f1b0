// The runners that need Node. A bundler for the browser leaves this file out: see package.json.
import { isCompiled, type Program } from '../core/check/program.ts';
import { type ClosableRunner } from '../core/check/sandbox.ts';
import { compiledRunner } from './compiled/compiled-runner.ts';
import { sourceRunner } from './source-runner.ts';

export { commandRunner } from './command-runner.ts';

export function programRunner(program: Program): ClosableRunner {
  return isCompiled(program.language) ? compiledRunner(program) : sourceRunner(program);
}
