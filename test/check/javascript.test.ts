// Each whole program runs twice: with the page's stand-ins for Node, and on the real one.
import { readFileSync } from 'node:fs';
import { describe, expect, it, onTestFinished } from 'vitest';
import { sourceRunner } from '../../dist/lib/runners/source-runner.js';
import { javascriptHarness } from '../../src/core/check/harness/javascript.ts';
import { emptyMaze } from '../../src/core/model/maze.ts';

/** An open board of 2 rows and 3 columns. */
const SMALL = { maze: emptyMaze(3, 2), breaks: 1 };
const NEVER = new AbortController().signal;

function inHarness(program) {
  const harness = javascriptHarness({ language: 'javascript', ...program });
  return (testCase = SMALL) => harness.run(testCase, 60_000);
}

function onNode(program) {
  const runner = sourceRunner({ language: 'javascript', ...program });
  onTestFinished(() => runner.close());
  return (testCase = SMALL) => runner(testCase, 60_000, NEVER);
}

const stored = (name) => readFileSync(new URL(`../data/programs/${name}`, import.meta.url), 'utf8');
const READLINE = "const rl = require('readline').createInterface({ input: process.stdin });";

describe.each([
  ['with stand-ins', inHarness],
  ['on Node', onNode],
])('a whole program %s', (_, start) => {
  const run = (source, language = 'javascript') => start({ judge: 'baekjoon', source, language });

  it.each([
    "import fs from 'node:fs';\nconsole.log(fs.readFileSync('/dev/stdin', 'utf8')[2]);",
    "console.log(read('/dev/stdin')[2] - 48);\nimport { readFileSync as read } from 'fs'",
    "import { createRequire } from 'module'; const require = createRequire(import.meta.url); for await (const piece of require('fs').createReadStream('/dev/stdin')) console.log(piece[2] - 48);",
    "const fs = require('fs'); fs.writeFileSync('/dev/stdout', fs.readFileSync(process.platform === 'linux' && !fs.existsSync('/home/author/input.txt') ? './dev/stdin' : 'input.txt', 'utf8')[2]);",
    "require('fs').readFile(0, 'utf8', (error, text) => console.log('%s%i', '', text.slice(2)));",
    "const byte = Buffer.alloc(1); for (const _ of 'abc') require('fs').readSync(0, byte, 0, 1); global.process && require('fs').writeSync(1, byte);",
    `${READLINE} (async () => { const lines = []; for await (const line of rl) lines.push(line); console.log(lines.length); })();`,
    `${READLINE} rl.once('line', (line) => { global.size = line; rl.close(); }).on('close', () => setTimeout(console.log, 5, size[2]));`,
    `${READLINE} let count = 0; rl.on('line', () => count++); process.on('exit', () => console.log(count));`,
    "let all = ''; process.stdin.on('readable', () => { all += process.stdin.read() ?? ''; }).on('end', () => console.log(all[2]));",
    'for (;;) try { console.log(3); process.exit(); } catch {} finally { console.log(4); }',
  ])('answers %j', async (source) => {
    expect(await run(source)()).toMatchObject({ value: 3, hasStrayOutput: false });
  });

  it.each([
    ['buffer-concat.js', { value: 4, hasStrayOutput: false }],
    ['exit-inside-try.js', { value: 4, hasStrayOutput: false }],
    ['format-string.js', { value: 4, hasStrayOutput: false }],
    ['stray-output.js', { value: 4, hasStrayOutput: true }],
    ['queue-not-defined.js', { message: 'ReferenceError: Queue is not defined', line: 14 }],
    ['reads-a-local-file.js', { kind: 'crash', message: expect.stringContaining('ENOENT') }],
  ])('runs %s', async (name, outcome) => {
    expect(await run(stored(name))()).toMatchObject(outcome);
  });

  it.each([
    ["require('lodash')", { kind: 'crash', message: expect.stringContaining('Cannot find') }],
    ['process.exitCode = 2', { kind: 'crash', message: expect.stringContaining('status 2') }],
    ['(function deeper() { deeper(); })()', { kind: 'crash', isExhausted: true }],
    ['setTimeout(async () => {\n  null.x;\n})', { kind: 'crash', line: 2, isExhausted: false }],
    ["new (require('worker_threads').Worker)(__filename)", { kind: 'unsupported' }],
    ['\nlet = = 1', { kind: 'refused', message: expect.stringContaining('Line 2') }],
  ])('tells what is the matter with %j', async (source, outcome) => {
    expect(await run(source)()).toMatchObject(outcome);
  });

  it('keeps no global from one case to the next', async () => {
    const next = run(stored('implicit-global.js'));
    expect(await next()).toMatchObject({ value: 4 });
    expect(await next({ maze: emptyMaze(5, 5), breaks: 1 })).toMatchObject({ value: 9 });
  });

  it('gives a large input in pieces', async () => {
    const source = "let n = 0; process.stdin.on('data', () => n++).on('end', () => console.log(n))";
    expect(await run(source)({ maze: emptyMaze(400, 400), breaks: 1 })).toMatchObject({ value: 3 });
  });

  it('keeps the lines of TypeScript, which may both import and require', async () => {
    const source = `import * as fs from 'fs';
      interface Size {
        rows: number;
      }
      enum Stream { Input }
      const text: string = fs.readFileSync(Stream.Input, 'utf8') + require('os').EOL;
      throw new RangeError(text[2]);`;
    expect(await run(source, 'typescript')()).toMatchObject({ message: 'RangeError: 3', line: 7 });
  });
});

it('does not blame a program for what the stand-ins lack, even if it catches that', async () => {
  const source = "try { require('fs').readvSync(0, []); } catch { console.log(-1); }";
  expect(await inHarness({ judge: 'baekjoon', source })()).toEqual({
    kind: 'unsupported',
    message: expect.stringContaining('fs.readvSync'),
  });
});

it('takes the last number as the answer, and notes the other prints', async () => {
  const source = "console.log(7); console.log(3); console.log('done');";
  const outcome = await inHarness({ judge: 'baekjoon', source })();
  expect(outcome).toMatchObject({ value: 3, output: '7\ndone', hasStrayOutput: true });
});

describe('a function', () => {
  const leetCode = (body) => ['leetcode', `var shortestPath = (g) => { ${body} }`];

  it.each([
    ['leetcode', 'class Solution { shortestPath(g, k) { return this.n + k; } n = 2; }'],
    ['leetcode', 'const shortestPath = (g) => g[0].length // columns'],
    ['foobar', 'module.exports = (g) => g[0].length;'],
    ['foobar', 'export default function solution(g) { return g[0].length; }'],
    ['foobar', 'export default ((g) => g[0].length)'],
    ['foobar', 'const f = (g) => g[0].length; export {\n f as solution }'],
    ['foobar', 'function answer(g) { return g[0].length; }'],
    ['foobar', 'const answer = () => 0, solution = () => `\nexport {a}`.length - 8;'],
    leetCode('return _.size(g[0])'),
    leetCode('return new Queue([3]).dequeue()'),
    leetCode('return new MinPriorityQueue().enqueue(4).enqueue(3).dequeue()'),
    leetCode('return new MinPriorityQueue().enqueue(4).enqueue(3).dequeue().element'),
    leetCode('return new MinPriorityQueue().enqueue(1, 9).enqueue(3, 0).front().element'),
    leetCode('return new MaxPriorityQueue((x) => -x).enqueue(4).enqueue(3).dequeue()'),
    leetCode(
      'return new MaxPriorityQueue({ priority: (x) => x[0] }).push([3]).push([2]).pop().priority',
    ),
    leetCode('return new PriorityQueue({ compare: (a, b) => b - a }).push(2).push(3).pop()'),
  ])('runs for %s: %j', async (judge, source) => {
    expect(await inHarness({ judge, source })()).toMatchObject({ value: 3 });
  });

  it.each([
    ['function solution(m) {\n  let = = 1;\n  return 1;\n}', /does not parse. Line 2/],
    ['function solution(m) {\n  return 1;\n', /does not parse. Line 2/],
    ['function solve() {}', /function named solution/],
    ['function solution(m: number[][]): number {}', /Line 1.*TypeScript/],
  ])('refuses %j', async (source, message) => {
    const outcome = await inHarness({ judge: 'foobar', source })();
    expect(outcome).toEqual({ kind: 'refused', message: expect.stringMatching(message) });
  });

  it.each([
    ['javascript', 'var shortestPath = () => new Stack()', 'Stack'],
    ['javascript', "require('@datastructures-js/trie')", 'trie'],
    ['typescript', 'namespace Maze { export const size = 1; }', 'namespace'],
  ])('does not blame %s for %j', async (language, source, lacking) => {
    const outcome = await inHarness({ judge: 'leetcode', language, source })();
    expect(outcome).toEqual({ kind: 'unsupported', message: expect.stringContaining(lacking) });
  });

  it('tells a crash inside it from one outside', async () => {
    const source = 'function solution(m) {\n\n  m[9][0];\n}';
    const inside = await inHarness({ judge: 'foobar', source })();
    expect(inside).toMatchObject({ kind: 'crash', line: 3 });
    expect(inside.isOutsideFunction).toBeUndefined();
    const outside = await inHarness({ judge: 'foobar', source: `${source}\nsolution([]);` })();
    expect(outside).toMatchObject({ kind: 'crash', isOutsideFunction: true });
  });

  it('keeps globals and changed built-ins for the calls of one case only', async () => {
    const source = `Object.defineProperty(Array.prototype, 'last', { get() { return this.at(-1); } });
      const { abs } = Math;
      Math.abs = (x) => abs(x) + 10;
      function shortestPath() { calls = (globalThis.calls ?? 0) + 1; return Math.abs([calls].last); }`;
    const next = inHarness({ judge: 'leetcode', source });
    expect(await next({ ...SMALL, after: SMALL })).toMatchObject({ value: 12 });
    expect(await next()).toMatchObject({ value: 11 });
  });

  it('has its parsers and libraries in the confined process', async () => {
    const source = `${stored('walls-never-marked.ts')}\n_.size(new Deque().toArray());`;
    const next = onNode({ judge: 'leetcode', language: 'typescript', source });
    expect(await next()).toMatchObject({ value: 3 });
  });
});
