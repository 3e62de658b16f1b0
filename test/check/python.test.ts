import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadPyodide } from 'pyodide';
import { describe, expect, it } from 'vitest';
import { pythonHarness } from '../../src/core/check/harness/python.ts';
import { JUDGE_NAMES, JUDGES, solveCase } from '../../src/core/check/judges.ts';
import { referenceOf } from '../../src/core/check/references.ts';
import { emptyMaze } from '../../src/core/model/maze.ts';

const python = await loadPyodide();
const read = (path) => readFileSync(join(import.meta.dirname, '../data', path), 'utf8');
const harnessOf = (judge, source) => pythonHarness(python, { language: 'python', judge, source });

/** An open board of 2 rows and 3 columns: 4 cells, or 3 moves. */
const SMALL = { maze: emptyMaze(3, 2), breaks: 1 };
const outcomeOf = (judge, source) => harnessOf(judge, source).run(SMALL, 60_000);
const leetcode = (body, head = 'class Solution:') =>
  `${head}\n  def shortestPath(self, grid, k):\n    ${body}`;

describe('Python 2', () => {
  it('prints what CPython 2.7 prints', async () => {
    const { output } = await outcomeOf('baekjoon', `${read('python2/language.py')}raise KeyError`);
    expect(output).toBe(read('python2/language.txt').trimEnd());
  });

  it.each([
    ['foobar', 'def solution(m): return 7 / 2', 3],
    ['foobar', 'from __future__ import division\ndef solution(m): return 7 / 2', 3.5],
    ['foobar', 'def solution(m: list): return 7 / 2', 3.5],
    ['foobar', 'import queue\ndef solution(m): return 7 / 2', 3.5],
    ['foobar', 'def solution(m):\n  print(1, end="")\n  return 7 / 2', 3.5],
    ['foobar', 'try: import queue\nexcept: import Queue\ndef solution(m): return 7 / 2', 3],
    ['leetcode', leetcode('return 5 / 2'), 2.5],
    ['leetcode', leetcode('return reduce(add, [5 / 2])'), 2.5],
    ['leetcode', leetcode('return 5 / 2', 'class Solution(object):'), 2],
    ['leetcode', leetcode('return len(deque(xrange(5))) / 2'), 2],
    ['baekjoon', 'print(7 / 2)', '3.5'],
    ['baekjoon', 'print int(raw_input()[0]) * 7 / 4', 3],
    ['baekjoon', 'print -7 / 2', -4],
  ])('is told from Python 3 for %s in %j', async (judge, source, value) => {
    expect(await outcomeOf(judge, source)).toMatchObject({ value });
  });

  it('gives way to Python 3 where only that is right, and says so', async () => {
    const harness = harnessOf('foobar', 'def solution(m): return 1 / 2 * 8');
    const note = expect.stringContaining('foobar ran Python 2.7');
    expect(await harness.run(SMALL, 60_000)).toMatchObject({ value: 4, note });
    // Both versions are wrong here, and the one that was kept answers.
    const larger = { maze: emptyMaze(3, 3), breaks: 1 };
    expect(await harness.run(larger, 60_000)).toMatchObject({ value: 4, note });
  });
});

describe('a whole program', () => {
  it.each([
    'print(input().split()[1])',
    'import sys\nprint(int(sys.stdin.buffer.readline().split()[1]))',
    'import io, os\nprint(int(io.BytesIO(os.read(0, os.fstat(0).st_size)).read().split()[1]))',
    'import os\nos.write(1, open("/dev/stdin", "rb").read().split()[1])',
    'import sys\nsys.stdout.write("3")\nsys.stdout.close()\nsys.exit(0)',
    'from dataclasses import dataclass\n@dataclass\nclass A:\n  x: int\nprint(A(3).x)',
    'out = open(1, "w")\nout.write(open(0).read()[2])',
    'print(3)\nexit()\nprint(4)',
    'import os\nprint(3, flush=True)\nprint(4)\nos._exit(0)',
    'import threading\nthreading.stack_size(1 << 26)\nthreading.Thread(target=exit).start()\nprint(3)',
    'import resource as r\nr.setrlimit(r.RLIMIT_STACK, (-1, -1))\nprint(3)',
    'import collections.abc, os.path\nprint(3 * isinstance([], collections.abc.Sized))',
    'from __future__ import annotations\ndef f(a: List): pass\nprint(3)',
    'def f():\n  a: List = 3\n  print(a)\nf()',
    'from functools import *\n@cache\ndef f(n): return f(n - 1) if n else 3\nprint(f(900))',
    'import sys\nprint(3 * (sys.maxsize > 10 ** 18))',
  ])('runs, twice: %j', async (source) => {
    const harness = harnessOf('baekjoon', source);
    for (const _ of [1, 2])
      expect(await harness.run(SMALL, 60_000)).toMatchObject({ value: 3, hasStrayOutput: false });
  });
});

it.each([
  ['baekjoon', read('programs/hint-not-imported.py'), /NameError.*List/, 14],
  ['baekjoon', 'open("input.txt")', /FileNotFoundError/, 1],
  ['baekjoon', 'import numpy', /ModuleNotFoundError/, 1],
  ['baekjoon', 'import js', /ModuleNotFoundError/, 1],
  ['baekjoon', 'import importlib\nimportlib.import_module("pyodide")', /ModuleNotFound/, 2],
  ['baekjoon', 'import threading\nthreading.Thread(target=lambda: 1 / 0).start()', /Zero/, 2],
  ['foobar', 'def solution(m):\n  print 1\n  return deque()', /NameError.*deque/, 3],
  ['foobar', 'def solution(m):\n  return solution(m)', /RecursionError/, 2],
  ['leetcode', leetcode('return self.shortestPath(grid, k)'), /RecursionError/, 3],
])('crashes as %s would on %j', async (judge, source, message, line) => {
  expect(await outcomeOf(judge, source)).toMatchObject({
    kind: 'crash',
    message: expect.stringMatching(message),
    line,
    isExhausted: false,
    isOutsideFunction: false,
  });
});

it.each([
  ['refused', 'foobar', 'def solution(m):\n  return (1 +\n', /does not parse. Line 2/],
  ['refused', 'foobar', 'print 1\nprint 2\nx = = 1', /does not parse. Line 3/],
  ['refused', 'foobar', 'print 1\nx = f"{1}"', /Line 2.*needs Python 3/],
  ['refused', 'foobar', 'def solve(m): pass', /function named solution or answer/],
  ['unsupported', 'leetcode', 'import numpy', /Line 1 imports numpy/],
  ['unsupported', 'leetcode', leetcode('SortedList()'), /Line 3 uses SortedList/],
  ['unsupported', 'foobar', 'import string\nprint string.zfill', /Python 2.7 that is not here/],
  [
    'unsupported',
    'baekjoon',
    'from threading import *\nThread(target=Event().wait).start()',
    /threads that wait/,
  ],
])('answers %s for %s on %j', async (kind, judge, source, message) => {
  expect(await outcomeOf(judge, source)).toEqual({ kind, message: expect.stringMatching(message) });
});

it("gives a crash's line in the user's code, and what was printed", async () => {
  const source = 'import heapq\ndef solution(m):\n  print("<b>")\n  heapq.heappop([])';
  expect(await outcomeOf('foobar', source)).toMatchObject({
    kind: 'crash',
    message: 'IndexError: index out of range',
    line: 4,
    output: '<b>',
  });
});

it('tells a crash outside the function', async () => {
  const outcome = await outcomeOf('foobar', 'def solution(m): return 4\nprint solution(maze)');
  expect(outcome).toMatchObject({ kind: 'crash', line: 2, isOutsideFunction: true });
});

it.each([
  ['bool', 'True'],
  ['lambda m: float("inf")', 'inf'],
])('gives what %s returns as text', async (solution, value) => {
  expect(await outcomeOf('foobar', `solution = ${solution}`)).toMatchObject({ value });
});

it("has LeetCode's imports", async () => {
  const body = 'return pow(median([2]), randint(3, 3), 5) * Counter("a")["a"] * (inf > maxsize)';
  expect(await outcomeOf('leetcode', leetcode(body))).toMatchObject({ value: 3 });
});

it.each([
  'while True: pass',
  'try:\n    while True: pass\n  except: return 4',
  'import Queue; Queue.Queue().get()',
])('stops %j, whichever harness was made last', async (body) => {
  const [endless, other] = [`def solution(m):\n  ${body}`, 'solution = len'].map((source) =>
    harnessOf('foobar', source),
  );
  expect(await endless.run(SMALL, 50)).toEqual({ kind: 'timeout' });
  expect(await other.run(SMALL, 60_000)).toMatchObject({ value: 2 });
});

describe('state', () => {
  it.each([
    ['a = []', 'a.append(1); return len(a)'],
    ['a = {1: [[]]}', 'a[1][0].append(1); return len(a[1][0])'],
    ['a = 0', 'global a; a += 1; return a'],
    ['class A: n = 0', 'A.n += 1; return A.n'],
    ['class A: n = 0\na = A()', 'a.n += 1; return a.n'],
    ['def f(a=[]): a.append(1); return len(a)', 'return f()'],
    ['a = count(1)', 'return next(a)'],
    ['@cache\ndef f(): return []', 'f().append(1); return len(f())'],
    ['', 'math.n = getattr(math, "n", 0) + 1; return math.n'],
    ['', 'sys.n = getattr(sys, "n", 0) + 1; return sys.n'],
    [
      'setrecursionlimit(900)',
      'setrecursionlimit(getrecursionlimit() + 1); return getrecursionlimit() - 900',
    ],
  ])('lasts between two calls, and not between cases: %j, %j', async (top, body) => {
    const harness = harnessOf('leetcode', `${top}\n${leetcode(body)}`);
    const values = [];
    for (const testCase of [SMALL, { ...SMALL, after: SMALL }, SMALL])
      values.push((await harness.run(testCase, 60_000)).value);
    expect(values).toEqual([1, 2, 1]);
  });

  it('is made by top-level code only once, and its prints are left out', async () => {
    const source =
      'import random\nn = random.random()\nprint n\ndef solution(m):\n  print "in"\n  return n';
    const harness = harnessOf('foobar', source);
    const { value } = await harness.run(SMALL, 60_000);
    expect(await harness.run(SMALL, 60_000)).toMatchObject({ value, output: 'in' });
  });
});

it.each([
  ['foobar', read('programs/python2-answer.py')],
  ['foobar', read('programs/python2-division.py')],
  ['foobar', read('programs/python2-heap-of-objects.py')],
  ['leetcode', read('programs/cached-recursion.py')],
  ['baekjoon', read('programs/linear.py')],
  ['baekjoon', read('programs/prints-at-exit.py')],
  ...JUDGE_NAMES.map((judge) => [judge, referenceOf({ language: 'python', judge }).source]),
])('answers rightly for %s with right program %#', async (judge, source) => {
  const side = Math.min(JUDGES[judge].mostSide, 40);
  const maze = emptyMaze(side, side);
  maze.walls.fill(1, side, 2 * side);
  const testCase = solveCase(JUDGES[judge], { maze, breaks: 1 });
  const outcome = await harnessOf(judge, source).run(testCase, 60_000);
  expect(outcome).toMatchObject({ value: testCase.expected });
  expect(outcome.note).toBeUndefined();
});
