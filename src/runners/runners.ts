// The runners that need Node. A bundler for the browser leaves this file out: see package.json.
export { commandRunner } from './command-runner.ts';
export { sourceRunner } from './source-runner.ts';
