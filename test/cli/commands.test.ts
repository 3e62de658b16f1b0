import { describe, expect, it } from 'vitest';
import { mazebreak } from '../support/cli.ts';
import { patheryCode, tileRows } from '../support/levels.ts';
import { art } from '../support/mazes.ts';
import { plainLength } from '../support/oracles.ts';

const DETOUR = 'S..\n##.\nF..\n';

describe('solve', () => {
  it('prints the answer in words, with the route drawn', () => {
    expect(mazebreak('solve -', DETOUR)).toMatchObject({
      status: 0,
      stderr: '',
      stdout:
        '3 cells (2 moves), breaking the wall at row 1, column 0. Without a break: 7.\nS..\nX#.\nF..\n',
    });
  });

  it('prints the fields of the contract', () => {
    expect(mazebreak('solve - --json --start 1,0 --goal 1,2', DETOUR).json()).toMatchObject({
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

  it('runs a named method, and labels the wrong one', () => {
    expect(mazebreak('solve - --json --method each-wall', DETOUR).json()).toMatchObject({
      cells: 3,
      searches: 3,
    });
    expect(mazebreak('solve - --json --method one-flag', DETOUR).stderr).toContain('wrong method');
  });

  it('takes no route for an answer', () => {
    const { status, json } = mazebreak('solve - --json', '[[0,1,1,0]]');
    expect(status).toBe(0);
    expect(json()).toMatchObject({ cells: null, moves: null, path: [], breaksNeeded: 2 });
  });
});

describe('solve, on a Pathery map', () => {
  it('tells each lane’s legs, and draws the level with a key', () => {
    const code = patheryCode(tileRows('s1 # c1', '. . .', 's2 r1 f1'));
    expect(mazebreak('solve -', code).stdout.split('\n')).toEqual([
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
  ])('says which leg of "%s" is cut, given the code as an argument', (row, cause) => {
    const code = patheryCode(tileRows(row));
    expect(mazebreak(['solve', code])).toMatchObject({
      status: 0,
      stdout: `No route: ${cause}.\n`,
    });
    expect(mazebreak(['solve', code, '--json']).json()).toMatchObject({
      moves: null,
      lanes: [],
      breaksNeeded: null,
    });
  });
});

it.each([
  ['help', 'Commands:'],
  ['help solve', '--breaks'],
])('"%s" explains', (args, words) => {
  expect(mazebreak(args)).toMatchObject({ status: 0, stdout: expect.stringContaining(words) });
});

describe('link', () => {
  it('gives a hash that solve reads, whose breaks a flag overrides', () => {
    const hash = mazebreak('link - --breaks 0', DETOUR).stdout.trim();
    expect(hash).toMatch(/^#v1x/);
    expect(mazebreak(`solve ${hash} --json`).json().cells).toBe(7);
    expect(mazebreak(`solve https://example.com/${hash} --breaks 1 --json`).json().cells).toBe(3);
  });
});

describe('maximize', () => {
  it.each([1, 3])('ends once all is proved, on %d threads', (threads) => {
    const flags = `--size 8x8 --start 1,2 --goal 4,1 --seconds 1000 --threads ${threads} --json`;
    const result = mazebreak(`maximize ${flags}`).json();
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

  it('takes a budget and breaks from flags or from a link', () => {
    const board = 'S....\n.....\n.....\n.....\n..F..';
    const best = { cells: 9, walls: 5, lengthProved: true };
    expect(
      mazebreak('maximize - --budget 6 --breaks 1 --seconds 1000 --json', board).json(),
    ).toMatchObject(best);
    const hash = mazebreak('link - --budget 6 --against 1 --breaks 4', board).stdout.trim();
    expect(mazebreak(`maximize ${hash} --seconds 1000 --threads 2 --json`).json()).toMatchObject(
      best,
    );
  });

  it('gives a valid maze when it ends a search that cannot pause', () => {
    const result = mazebreak('maximize --size 200x200 --breaks 40 --seconds 0.3 --json').json();
    expect(mazebreak('solve - --breaks 40 --json', result.maze.join('\n')).json().cells).toBe(
      result.cells,
    );
    expect(result.lengthProved).toBe(false);
  });

  it('gives a valid maze when its time runs out', () => {
    const result = mazebreak('maximize --size 70x50 --seconds 0.3 --json').json();
    expect(plainLength(art(...result.maze))).toBe(result.cells);
    expect(result.lengthProved).toBe(false);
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
  ['slove', '', "unknown command 'slove'"],
])('"%s" exits 2 and names the cause', (args, input, cause) => {
  const { status, stdout, stderr } = mazebreak(args, input);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toContain(cause);
  expect(stderr).not.toMatch(/^\s+at /m);
});
