import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { JUDGE_NAMES, JUDGES, solveCase } from '../../src/core/check/judges.ts';
import { languageOfFile } from '../../src/core/check/program.ts';
import { referenceOf } from '../../src/core/check/references.ts';
import { emptyMaze } from '../../src/core/model/maze.ts';
import { compiledRunner } from '../../src/runners/compiled/compiled-runner.ts';
import { ALL_HEADERS, cppFileOf } from '../../src/runners/compiled/cpp-source.ts';
import { IS_LONG } from '../support/effort.ts';
import { art, DATA } from '../support/mazes.ts';

// Compiling takes a second or more, so `npm test` leaves the rarer programs to the long run.

const IS_POSIX = process.platform !== 'win32';
const HAS = {
  java: spawnSync('javac', ['-version']).status === 0,
  cpp: ['c++', 'g++', 'clang++'].some((name) => spawnSync(name, ['--version']).status === 0),
};

function skipWithout(language, { skip }) {
  skip(!HAS[language], `no compiler for ${language} is on PATH`);
}

function open(language, judge, source) {
  const runner = compiledRunner({ language, judge, source });
  onTestFinished(() => runner.close());
  const { signal } = new AbortController();
  const run = (testCase, limitMs = 60_000) => runner(testCase, limitMs, signal);
  return Object.assign(run, {
    reference: (testCase) => runner.reference(testCase, 60_000, signal),
  });
}

/** The programs below choose what to do by the maze's width, so that one build serves many cases. */
const wide = (width, after?) => ({ maze: emptyMaze(width, 2), breaks: 1, after });
const lineWith = (source, text) => source.split('\n').findIndex((line) => line.includes(text)) + 1;

const CASES = [
  art('S#', '#F'),
  art('S#.', '.#.', '.##', '.#F'),
  art('S#...', '.#.#.', '...##', '####F'),
  art('S#..', '....', '####', '...F'),
  art('S##', '###', '##F'),
].flatMap((maze) => [1, 2].map((breaks) => ({ maze, breaks })));

async function mistakesOf(run, judge) {
  const mistakes = [];
  for (const solved of CASES.flatMap((testCase) => solveCase(JUDGES[judge], testCase) ?? [])) {
    const outcome = await run(solved);
    if (outcome.value !== solved.expected || outcome.hasStrayOutput) mistakes.push(outcome);
  }
  return mistakes;
}

function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'compiled-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

afterEach(() => vi.unstubAllEnvs());

describe('the sample programs and their references', () => {
  for (const [file, judge, isRight] of [
    ['OneFlag.java', 'foobar', false],
    ['Right.java', 'leetcode', true],
    ['function-only.cpp', 'leetcode', true],
    ['large-local-arrays.cpp', 'baekjoon', true],
  ]) {
    const language = languageOfFile(file);
    test(`${file} is ${isRight ? 'right' : 'wrong'}`, async (context) => {
      skipWithout(language, context);
      const run = open(language, judge, readFileSync(join(DATA, 'programs', file), 'utf8'));
      const kinds = new Set((await mistakesOf(run, judge)).map(({ kind }) => kind));
      expect([...kinds]).toEqual(isRight ? [] : ['answer']);
      expect(await mistakesOf(run.reference, judge)).toEqual([]);
    });
  }

  for (const language of ['java', 'cpp']) {
    for (const judge of JUDGE_NAMES) {
      test.runIf(IS_LONG)(`the ${language} reference for ${judge} is right`, async (context) => {
        skipWithout(language, context);
        const run = open(language, judge, referenceOf({ language, judge }).source);
        expect([await mistakesOf(run, judge), await mistakesOf(run.reference, judge)]).toEqual([
          [],
          [],
        ]);
      });
    }
  }
});

describe('Java', () => {
  test.runIf(IS_LONG)('code that is too new for foobar runs, with a note', async (context) => {
    skipWithout('java', context);
    const source = 'class Answer { int answer(int[][] maze) {\nvar a = 4; return a; } }';
    const note = expect.stringContaining('Java 8, which would not compile line 2');
    expect(await open('java', 'foobar', source)(wide(2))).toMatchObject({ value: 4, note });
  });

  test('a function is called as LeetCode calls it', async (context) => {
    skipWithout('java', context);
    const source = `\uFEFF// 벽: public class Decoy {
      package a.b;
      public class AnyName {
        static int calls;
        public static void main(String[] words) { throw new Error(); }
        class Solution {
          int own;
          int deep(int left) { return left == 0 ? 0 : 1 + deep(left - 1); }
          public int shortestPath(int[][] grid, int k) {
            switch (grid[0].length) {
              case 1: return 10 * ++calls + ++own;
              case 2: System.out.println("é System.exit(1)"); return new Pair<>(7, List.of()).getKey();
              case 3: return grid[5][0];
              case 4: while (k > 0) {} return 0;
              case 5: return deep(200_000);
              case 6: return new long[Integer.MAX_VALUE - 9].length;
              default: System.exit(0); return 0;
            }
          }
        }
      }`.replaceAll('\n', '\r\n');
    const run = open('java', 'leetcode', source);
    for (const _ of [1, 2]) expect(await run(wide(1))).toMatchObject({ value: 11 });
    expect(await run(wide(1, wide(1)))).toMatchObject({ value: 21 });
    expect(await run(wide(2))).toMatchObject({ value: 7, output: 'é System.exit(1)' });
    expect(await run(wide(3))).toMatchObject({
      message: expect.stringContaining('ArrayIndexOutOfBounds'),
      line: lineWith(source, 'case 3'),
      isExhausted: false,
      isOutsideFunction: false,
    });
    expect(await run(wide(4), 100)).toEqual({ kind: 'timeout' });
    expect(await run(wide(5))).toMatchObject({ value: 200_000 });
    expect(await run(wide(6))).toMatchObject({ kind: 'crash', isExhausted: true });
    expect((await run(wide(7))).message).toContain('before the function returned');
  });

  test('a whole program behaves as in a process of its own', async (context) => {
    skipWithout('java', context);
    const source = `import java.io.*;
      public class Boj2206 {
        static int runs;
        public static void main(String[] words) throws Exception {
          java.util.Scanner in = new java.util.Scanner(new FileInputStream(FileDescriptor.in));
          in.nextInt();
          switch (in.nextInt()) {
            case 1: System.out.println(++runs + Integer.getInteger("ONLINE_JUDGE") + Integer.getInteger("BOJ")); break;
            case 2: try { System.out.print(5); System.exit(0); } finally { System.out.print(6); }
            case 3: new Thread(null, () -> { java.util.concurrent.locks.LockSupport.parkNanos(50_000_000); System.out.println(8); }, "", 1 << 26).start(); break;
            case 4: new FileReader("input.txt"); break;
            case 5: new FileWriter("input.txt").close(); System.out.println("debug\\n4"); break;
            case 6: new PrintStream(new FileOutputStream(FileDescriptor.out)).println(9); break;
            case 7: new Thread(() -> System.out.println(1 / runs)).start(); break;
            case 8: new PrintWriter(System.out).println(1); break;
            case 9: Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println(7))); break;
            case 10: Runtime runtime = Runtime.getRuntime(); runtime.halt(0);
            default: System.out.println(1); System.exit(3);
          }
        }
      }`;
    const run = open('java', 'baekjoon', source);
    const note = expect.stringContaining('named Main');
    for (const _ of [1, 2]) expect(await run(wide(1))).toMatchObject({ value: 3, note });
    expect(await run(wide(2))).toMatchObject({ value: 5, hasStrayOutput: false });
    expect(await run(wide(3))).toMatchObject({ value: 8 });
    expect(await run(wide(5))).toMatchObject({ value: 4, hasStrayOutput: true });
    expect(await run(wide(4))).toMatchObject({ kind: 'crash', line: lineWith(source, 'case 4') });
    expect(await run(wide(6))).toMatchObject({ value: 9 });
    expect(await run(wide(7))).toMatchObject({ kind: 'crash', line: lineWith(source, 'case 7') });
    expect(await run(wide(8))).toMatchObject({ value: 'nothing' });
    expect(await run(wide(9))).toMatchObject({ value: 7 });
    expect(await run(wide(10))).toMatchObject({ kind: 'unsupported' });
    expect(await run(wide(11))).toMatchObject({ kind: 'crash', message: 'exit status 3' });
  });
});

describe('C++', () => {
  test('a free function is called, beside a leftover main', async (context) => {
    skipWithout('cpp', context);
    const source = `\uFEFF// 벽: class Solution { int solution(
      #include <cstdio>
      #include <vector>
      int calls, *volatile nowhere;
      int deep(int left) { volatile char frame[1 << 16]; frame[0] = 1; return left ? deep(left - 1) + frame[0] : 0; }
      int answer(std::vector<std::vector<int>> grid) {
        switch (grid[0].size()) {
          case 1: printf("é 5"); return ++calls;
          case 2: return *nowhere;
          case 3: return grid.at(9)[0];
          case 4: for (volatile int spin = 1; spin; ) {} return 0;
          case 5: return deep(500);
          default: return deep(-1);
        }
      }
      int main() { return answer({{0}}); }`.replaceAll('\n', '\r\n');
    const run = open('cpp', 'foobar', source);
    for (const _ of [1, 2]) expect(await run(wide(1))).toMatchObject({ value: 1, output: 'é 5' });
    expect(await run(wide(1, wide(1)))).toMatchObject({ value: 2 });
    const [wild, thrown] = [await run(wide(2)), await run(wide(3))];
    for (const crash of [wild, thrown])
      expect(crash).toMatchObject({ kind: 'crash', isExhausted: false, isOutsideFunction: false });
    const lines = ['case 2', 'case 3'].map((text) =>
      process.platform === 'linux' ? lineWith(source, text) : null,
    );
    expect([wild.line, thrown.line]).toEqual(lines);
    expect(await run(wide(4), 100)).toEqual({ kind: 'timeout' });
    expect(await run(wide(5))).toMatchObject({ value: 500 });
    expect(await run(wide(6))).toMatchObject({ message: 'Stack overflow', isExhausted: true });
  });

  test.each([
    [
      'int solution(G g); class Solution { public: int solution(G g) {} };',
      '(new Solution())->solution(',
    ],
    ['namespace a { struct B : C { static int answer(G g) {} }; }', '(new a::B())->answer('],
    ['namespace { int solution(G g) {} }', 'return solution('],
    ['struct A { int f() { return solution(g); } }; int answer(G g) {}', 'return answer('],
  ])('the function in %s is found', (source, call) => {
    expect(cppFileOf(source, JUDGES.foobar)).toContain(`${call}mazebreak_cells)`);
  });

  test.runIf(IS_LONG)("a whole program's crash has its line", async (context) => {
    skipWithout('cpp', context);
    const source = 'int *volatile nowhere;\nint main() {\nreturn *nowhere; }';
    const line = process.platform === 'linux' ? 3 : null;
    expect(await open('cpp', 'baekjoon', source)(wide(1))).toMatchObject({ kind: 'crash', line });
  });

  test.runIf(IS_LONG)('the stand-in for bits/stdc++.h compiles', async (context) => {
    skipWithout('cpp', context);
    const source = `${ALL_HEADERS}\nint main() { std::cout << std::deque<int>(ONLINE_JUDGE + BOJ).size(); }`;
    expect(await open('cpp', 'baekjoon', source)(wide(1))).toMatchObject({ value: 2 });
  });

  test.runIf(IS_LONG)('a program for an older standard runs', async (context) => {
    skipWithout('cpp', context);
    const source = `#include <iostream>
      char row[9];
      int main() { std::cin >> row + 1; std::cout << row + 1; }`;
    expect(await open('cpp', 'baekjoon', source)(wide(1))).toMatchObject({ value: 2 });
  });
});

describe('code that cannot be tested', () => {
  const java = (body) => `class Solution {\n${body} }`;
  // prettier-ignore
  for (const [language, judge, source, kind, message, isLong] of [
    ['java', 'foobar', java('List<Integer> list;'), 'refused', /line 2: cannot find symbol \(class List\)/, true],
    ['java', 'baekjoon', java('Queue<Integer> queue;'), 'refused', /line 2: .*class Queue/, false],
    ['java', 'baekjoon', java(''), 'refused', /main\(String\[\]\)/, true],
    ['java', 'leetcode', java('int shortestPath(int[][] grid) { return 0; }'), 'refused', /shortestPath\(int\[\]\[\], int\)/, true],
    ['java', 'foobar', java('static int a = 1 / 0; static int answer(int[][] m) { return a; }'), 'crash', /by zero/, true],
    ['cpp', 'baekjoon', 'int main() {\nvector<int> a; }', 'refused', /line 2: .*vector/, false],
    ['cpp', 'baekjoon', '\n#include <ext/not_here.hpp>', 'unsupported', /line 2: .*Install GCC/, true],
    ['cpp', 'baekjoon', 'int f() { return 0; }', 'refused', /has no main/, true],
    ['cpp', 'foobar', 'class Solution { int solution(int) { return 0; } };', 'refused', /judge's call/, true],
    ['cpp', 'leetcode', '// int shortestPath(', 'refused', /named shortestPath/, false],
  ]) {
    test.runIf(IS_LONG || !isLong)(`${language} for ${judge}: ${message.source}`, async (context) => {
      skipWithout(language, context);
      const outcome = await open(language, judge, source)(wide(2));
      expect(outcome).toMatchObject({ kind, message: expect.stringMatching(message) });
      expect(outcome.isOutsideFunction ?? false).toBe(kind === 'crash');
    });
  }

  const outcomeFor = (language) => open(language, 'baekjoon', 'text')(wide(2));
  const unsupported = (text) => ({ kind: 'unsupported', message: expect.stringContaining(text) });

  test('with no compiler, it says what to install', async () => {
    vi.stubEnv('PATH', scratchFolder());
    expect(await outcomeFor('java')).toEqual(unsupported('Install a JDK'));
    expect(await outcomeFor('cpp')).toEqual(unsupported('Install the package g++'));
  });

  test.runIf(IS_POSIX).each([
    ['17.0.1', 'Submitted.java:1: error: error while writing: No space left on device', 'is full'],
    ['11.0.2', 'Submitted.java:1: error: class, interface, or enum expected', 'Install JDK 15'],
    ['17.0.1', 'Killed', 'javac failed: Killed.'],
  ])('javac %s that says "%s" is no fault of the code', async (version, error, advice) => {
    const folder = scratchFolder();
    const script = `#!/bin/sh\ncase "$*" in *-version) echo javac ${version};; *) echo "${error}" >&2; exit 1;; esac`;
    writeFileSync(join(folder, 'javac'), script, { mode: 0o755 });
    vi.stubEnv('PATH', folder);
    expect(await outcomeFor('java')).toEqual(unsupported(advice));
  });

  test.runIf(IS_POSIX)('a temporary folder that cannot be made is named', async () => {
    vi.stubEnv('TMPDIR', join(scratchFolder(), 'missing'));
    expect(await outcomeFor('cpp')).toEqual(unsupported('Set TMPDIR'));
  });
});

describe.runIf(IS_POSIX)('a workspace leaves no process and no folder', () => {
  const module = new URL('../../src/runners/compiled/workspace.ts', import.meta.url);
  const isRunning = (pid) =>
    /^[^Z]/.test(String(spawnSync('ps', ['-o', 'stat=', '-p', pid]).stdout).trim());

  test.each([
    'workspace.close()',
    'process.exit()',
    'process.kill(process.pid, "SIGINT")',
    'process.kill(process.pid, "SIGKILL")',
  ])('after %s', async (ending) => {
    const folder = scratchFolder();
    const script = `
      import { Workspace } from '${module.href}';
      const workspace = new Workspace();
      workspace.start(['sh', '-c', 'sleep 600 & echo $!; wait']).stdout.pipe(process.stdout);
      process.stdin.on('end', () => ${ending}).resume();`;
    const parent = spawn(process.execPath, ['--import=tsx', '--input-type=module', '-e', script], {
      env: { ...process.env, TMPDIR: folder, TSX_DISABLE_CACHE: '1' },
    });
    const grandchild = String(await once(parent.stdout, 'data')).trim();
    const state = () => [
      isRunning(grandchild),
      readdirSync(folder).some((name) => name.startsWith('mazebreak-')),
    ];
    expect(state()).toEqual([true, true]);
    parent.stdin.end();
    await once(parent, 'exit');
    await expect.poll(state, { timeout: 60_000 }).toEqual([false, false]);
  });
});
