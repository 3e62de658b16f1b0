import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { BIN, command, jsonOf, mazebreak, temporaryFolder } from '../support/cli.ts';
import { patheryCode, tileRows } from '../support/levels.ts';
import { art } from '../support/mazes.ts';
import { plainLength, walkerLength } from '../support/oracles.ts';
import { ROOT } from '../support/site.ts';

const DETOUR = 'S..\n##.\nF..\n';

describe('solve', async () => {
  it('prints the answer in words, with the route drawn', async () => {
    expect(await command('solve -', DETOUR)).toMatchObject({
      status: 0,
      stderr: '',
      stdout:
        '3 cells (2 moves), breaking the wall at row 1, column 0. Without a break: 7.\nS..\nX#.\nF..\n',
    });
  });

  it('prints the fields of the contract', async () => {
    expect(await jsonOf('solve - --start 1,0 --goal 1,2', DETOUR)).toMatchObject({
      width: 3,
      height: 3,
      cells: 3,
      moves: 2,
      path: [0, 1, 2].map((y) => [1, y]),
      broken: [[1, 1]],
      breaksNeeded: 0,
      ms: expect.any(Number),
    });
  });

  it('runs a named method, and labels the wrong one', async () => {
    expect(await jsonOf('solve - --method each-wall', DETOUR)).toMatchObject({
      cells: 3,
      searches: 3,
    });
    expect((await command('solve - --json --method one-flag', DETOUR)).stderr).toContain(
      'wrong method',
    );
  });

  it('takes no route for an answer', async () => {
    const { status, stdout } = await command('solve - --json', '[[0,1,1,0]]');
    expect(status).toBe(0);
    expect(JSON.parse(stdout)).toMatchObject({
      cells: null,
      moves: null,
      path: [],
      breaksNeeded: 2,
    });
  });
});

describe('solve, on a Pathery map', async () => {
  it('tells each lane’s legs, and draws the level with a key', async () => {
    const code = patheryCode(tileRows('s1 # c1', '. . .', 's2 r1 f1'));
    expect((await command('solve -', code)).stdout.split('\n')).toEqual([
      '14 cells (12 moves). Lane 1 takes 4 moves to checkpoint A and 2 moves to the goal. Lane 2 takes 4 moves to checkpoint A and 2 moves to the goal.',
      'Mazebreak level',
      'improve: yes',
      'S#a',
      '***',
      'R%F',
      'Key: * route, # wall, . open ground, % rock, S start, R start of lane 2, F goal, a checkpoint A',
      '',
    ]);
  });

  it.each([
    ['s1 c1 # f1', 'the walker cannot reach the goal'],
    ['s1 c1 f1 r1 s2', 'lane 2 cannot reach checkpoint A'],
    ['s1 t1 f1', 'the walker cannot reach the goal after stepping on teleport 1'],
    ['s1 c2 f1', 'the level has no checkpoint A'],
  ])('says which leg of "%s" is cut, given the code as an argument', async (row, cause) => {
    const code = patheryCode(tileRows(row));
    expect(await command(['solve', code])).toMatchObject({
      status: 0,
      stdout: `No route: ${cause}.\n`,
    });
    expect(await jsonOf(['solve', code])).toMatchObject({
      moves: null,
      lanes: [],
      breaksNeeded: null,
    });
  });
});

it.each([
  ['help', 'Commands:'],
  ['help solve', '--breaks'],
])('"%s" explains', async (args, words) => {
  expect(await command(args)).toMatchObject({ status: 0, stdout: expect.stringContaining(words) });
});

describe('link', async () => {
  it('gives a hash that solve reads, whose breaks a flag overrides', async () => {
    const hash = (await command('link - --breaks 0', DETOUR)).stdout.trim();
    expect(hash).toMatch(/^#v1x/);
    expect((await jsonOf(`solve ${hash}`)).cells).toBe(7);
    expect((await jsonOf(`solve https://example.com/${hash} --breaks 1`)).cells).toBe(3);
  });
});

describe('maximize', async () => {
  it.each([1, 3])('ends once all is proved, on %d threads', async (threads) => {
    const flags = `--size 8x8 --start 1,2 --goal 4,1 --seconds 1000 --threads ${threads} --json`;
    const result = await jsonOf(`maximize ${flags}`);
    expect(result).toMatchObject({
      cells: 35,
      moves: 34,
      walls: 17,
      upperBound: 35,
      lengthProved: true,
      wallsProved: true,
    });
    expect(plainLength(art(...result.maze))).toBe(35);
  });

  it('takes a budget and breaks from flags or from a link', async () => {
    const board = 'S....\n.....\n.....\n.....\n..F..';
    const best = { cells: 9, walls: 5, lengthProved: true };
    expect(await jsonOf('maximize - --budget 6 --breaks 1 --seconds 1000', board)).toMatchObject(
      best,
    );
    const hash = (await command('link - --budget 6 --against 1 --breaks 4', board)).stdout.trim();
    expect(await jsonOf(`maximize ${hash} --seconds 1000 --threads 2`)).toMatchObject(best);
  });

  // No machine proves these in the time, so only the clock or Ctrl-C can end them.
  it.each(['--breaks 40', '--footprint 2'])(
    'gives a valid maze when its time runs out, with %s',
    async (rule) => {
      const { maze, cells } = await jsonOf(`maximize --size 200x200 ${rule} --seconds 0.2`);
      expect(walkerLength(art(...maze), rule.endsWith('40') ? 40 : 0)).toBe(cells);
    },
  );

  it('prints the best maze so far on Ctrl-C, and exits 130', async () => {
    const { status, stdout } = await command(
      'maximize --size 200x200 --breaks 3 --seconds 1000 --json',
      '',
      AbortSignal.timeout(100),
    );
    const { maze, cells } = JSON.parse(stdout);
    expect([status, walkerLength(art(...maze), 3)]).toEqual([130, cells]);
  });
});

it('is a program that reads standard input, and sets its exit code', () => {
  const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  expect(mazebreak('--version').stdout).toBe(`${version}\n`);
  expect(mazebreak('solve -', 'S#F')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('3 cells'),
  });
  expect(mazebreak('solve missing.txt')).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^error: /),
  });
});

it.each([
  ['solve missing.txt', '', 'no such file'],
  ['solve .', '', 'it is a folder'],
  ['solve - --breaks -1', DETOUR, 'whole number'],
  ['solve - --start 0,1', DETOUR, 'is a wall'],
  ['solve - --goal 9,9', DETOUR, 'not a cell of the 3×3 board'],
  ['solve #v1x0000000000', '', 'damaged'],
  ['maximize -', 'S#F', 'already cut off'],
  ['maximize --size 501x500', '', 'limit of 250,000 cells'],
  ['maximize --size 8x31250 --breaks 1000', '', 'limit of 33,554,432 states'],
  ['maximize --size 500x500 --breaks 100', '', 'needs about 1,334 MB, over the cap of 800 MB'],
  ['maximize --size 500x500 --memory 100', '', 'board needs about 148 MB, over the cap of 100 MB'],
  ['maximize --size 9999x9999', '', 'limit of 4,194,304 cells'],
  ['maximize --size 20', '', 'WxH'],
  ['solve - --method two-sided --breaks 2', DETOUR, 'can break at most 1 wall'],
  ['solve - --method magic', DETOUR, 'Allowed choices'],
  ['maximize --size 5x5 --method dfs --budget 3', '', 'neither a budget nor breaks'],
  ['solve - --brakes 0', DETOUR, 'Did you mean --breaks?'],
  ['slove', '', "unknown command 'slove'"],
])('"%s" exits 2 and names the cause', async (args, input, cause) => {
  const { status, stdout, stderr } = await command(args, input);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toContain(cause);
  expect(stderr).not.toMatch(/^\s+at /m);
});

describe.skipIf(process.platform === 'win32')('output that does not fit', () => {
  it('is an error, and not a file that ends early in silence', () => {
    const file = join(temporaryFolder(), 'maze.txt');
    const script = 'ulimit -f 1; "$0" "$1" maximize --size 60x60 --seconds 0 > "$2"';
    const { status, stderr } = spawnSync('sh', ['-c', script, process.execPath, BIN, file], {
      encoding: 'utf8',
    });
    expect([status, stderr]).toEqual([
      2,
      'error: Cannot write "standard output": the file has reached the largest size allowed.\n',
    ]);
  });
});
