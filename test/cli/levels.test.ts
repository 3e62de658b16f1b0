import { describe, expect, it } from 'vitest';
import { mazebreak } from '../support/cli.ts';
import { DEADLOCK, patheryCode, tileRows } from '../support/levels.ts';

const CODE = patheryCode(tileRows('s1 . . . c1', '. r1 . . .', 'f1 . . # .'), 2);

describe('the command line, on a level', () => {
  it('improves a maze, and prints what reads back and can be improved again', () => {
    const { stdout, status } = mazebreak('maximize - --improve', CODE);
    const { moves, solution } = mazebreak('maximize - --improve --json', CODE).json();
    expect(status).toBe(0);
    expect(stdout).toMatch(/longer than yours\. Take away 1 wall: row 2, column 3\. Add 1 wall/);
    expect(stdout).toMatch(/^Build order, as x,y: 1,0$/m);
    expect(stdout).toContain(`Pathery solution: ${solution}`);
    const again = mazebreak('maximize - --json', stdout);
    expect([again.json(), again.stderr]).toMatchObject([{ moves, changes: { placed: [] } }, '']);
  });

  it('says when no build order leaves a route at every step', () => {
    const maximized = (flags) =>
      mazebreak(`maximize - --improve --seconds 0 ${flags}`, patheryCode(DEADLOCK, 2));
    const { stdout } = maximized('');
    expect(stdout).toContain('Build order warning: Step 1 leaves no route. No order avoids that.');
    expect(mazebreak('solve -', stdout)).toMatchObject({ status: 0, stderr: '' });
    expect(maximized('--json').json().buildCut).toEqual({ steps: [0], isUnavoidable: true });
    expect(mazebreak('maximize - --improve --json', CODE).json().buildCut).toBeNull();
  });

  it('points to --improve when a solution leaves no budget', () => {
    const full = patheryCode(DEADLOCK, 2);
    expect(mazebreak('maximize -', full).stderr).toMatch(/^note: .*whole budget.*--improve/);
    expect(mazebreak('maximize - --budget 0', full).stderr).toBe('');
    expect(mazebreak('maximize -', CODE).stderr).toBe('');
  });

  it.each([
    ['S.1.F', 'The walker cannot reach the goal after stepping on teleport 1.'],
    ['S.b.F', 'The level has no checkpoint A.'],
    ['SF#a', 'The walker cannot reach checkpoint A.'],
  ])('names the leg that keeps %s from being maximized', (row, cause) => {
    for (const flags of ['', '--improve'])
      expect(mazebreak(`maximize - ${flags}`, `Mazebreak level\n${row}`).stderr).toContain(cause);
  });

  it('solves into a drawing that reads back as the same level', () => {
    const drawn = mazebreak('link -', mazebreak('solve -', CODE).stdout);
    expect([drawn.stdout, drawn.stderr]).toEqual([mazebreak('link -', CODE).stdout, '']);
  });

  it('prints null for no bound, and no solution code where the input was none', () => {
    const result = mazebreak('maximize - --seconds 0 --json', 'Mazebreak level\nS..a\nF...').json();
    expect(result.upperBound).toBeNull();
    expect(result).not.toHaveProperty('solution');
  });

  it('converts to a Pathery code, unless that cannot hold the level', () => {
    expect(mazebreak('convert - --to pathery', mazebreak('convert -', CODE).stdout).stdout).toBe(
      `${CODE.replace("A test's map", 'Mazebreak')}\n`,
    );
    expect(mazebreak('convert - --to pathery --footprint 2', CODE)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('cannot hold 2×2 towers'),
    });
  });
});
