import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { readMaze, writeMaze } from '../../src/index.ts';

const SIZES = [
  [32, 32],
  [33, 32],
  [300, 300],
  [1, 5000],
  [2, 5000],
  [65_534, 1],
];

function mazeOfSize([width, height]) {
  const walls = new Uint8Array(width * height).map((_, cell) => Number(cell % 7 === 3));
  return { width, height, walls, start: 5, goal: 700 };
}

it.each(SIZES)('Java of %i×%i reads back with its ends and k', (...size) => {
  const maze = mazeOfSize(size);
  expect(readMaze(writeMaze(maze, 'java', { breaks: 3 }))).toMatchObject({ maze, breaks: 3 });
});

it.skipIf(spawnSync('javac', ['-version']).status !== 0)(
  'Java compiles to the same cells at every size',
  () => {
    const folder = mkdtempSync(join(tmpdir(), 'mazebreak-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const mazes = SIZES.map(mazeOfSize);
    const methods = mazes.map(
      (maze, at) => `static int[][] m${at}() {\n${writeMaze(maze, 'java')}return maze; }`,
    );
    const all = mazes.map((_, at) => `m${at}()`).join();
    const print = `for (int[][] m : new int[][][] {${all}}) System.out.println(java.util.Arrays.deepToString(m));`;
    const source = `class Main { ${methods.join('\n')} public static void main(String[] a) { ${print} } }`;
    writeFileSync(join(folder, 'Main.java'), source);
    execFileSync('javac', ['Main.java'], { cwd: folder });
    const printed = execFileSync('java', ['-cp', folder, 'Main']).toString();
    const json = mazes.map((maze) => writeMaze(maze, 'json', { onNotice() {} })).join('');
    expect(printed.replace(/\s/g, '')).toBe(json.replace(/\s/g, ''));
  },
  60_000,
);

it.each([
  [2, 5001],
  [65_535, 1],
])('Java of %i×%i is refused, with a way round', (...size) =>
  expect(() => writeMaze(mazeOfSize(size), 'java')).toThrow('Export it as judge input'),
);
