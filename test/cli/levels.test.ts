import { describe, expect, it } from 'vitest';
import { command, jsonOf } from '../support/cli.ts';
import { DEADLOCK, patheryCode, tileRows } from '../support/levels.ts';

const CODE = patheryCode(tileRows('s1 . . . c1', '. r1 . . .', 'f1 . . # .'), 2);

describe('the command line, on a level', async () => {
  it('improves a maze, and prints what reads back and can be improved again', async () => {
    const { stdout, status } = await command('maximize - --improve', CODE);
    const { moves, solution, added } = await jsonOf('maximize - --improve', CODE);
    expect(status).toBe(0);
    expect(stdout).toMatch(/longer than yours\. Take away 1 wall: row 2, column 3\. Add 1 wall/);
    expect(stdout).toContain(`Build order, as x,y: ${added.join(' ')}\n`);
    expect(stdout).toContain(`Pathery solution: ${solution}`);
    const again = await command('maximize - --json', stdout);
    expect([JSON.parse(again.stdout), again.stderr]).toMatchObject([
      { moves, changes: { placed: [] } },
      '',
    ]);
  });

  it('says when no build order leaves a route at every step', async () => {
    const maximized = async (flags) =>
      await command(`maximize - --improve --seconds 0 ${flags}`, patheryCode(DEADLOCK, 2));
    const { stdout } = await maximized('');
    expect(stdout).toContain('Build order warning: Step 1 leaves no route. No order avoids that.');
    expect(await command('solve -', stdout)).toMatchObject({ status: 0, stderr: '' });
    expect(JSON.parse((await maximized('--json')).stdout).buildCut).toEqual({
      steps: [0],
      isUnavoidable: true,
    });
    expect((await jsonOf('maximize - --improve', CODE)).buildCut).toBeNull();
  });

  it('points to --improve when a solution leaves no budget', async () => {
    const full = patheryCode(DEADLOCK, 2);
    expect((await command('maximize -', full)).stderr).toMatch(/^note: .*whole budget.*--improve/);
    expect((await command('maximize - --budget 0', full)).stderr).toBe('');
    expect((await command('maximize -', CODE)).stderr).toBe('');
  });

  it.each([
    ['S.1.F', 'The walker cannot reach the goal after stepping on teleport 1.'],
    ['S.b.F', 'The level has no checkpoint A.'],
    ['SF#a', 'The walker cannot reach checkpoint A.'],
  ])('names the leg that keeps %s from being maximized', async (row, cause) => {
    for (const flags of ['', '--improve'])
      expect((await command(`maximize - ${flags}`, `Mazebreak level\n${row}`)).stderr).toContain(
        cause,
      );
  });

  it('solves into a drawing that reads back as the same level', async () => {
    const drawn = await command('link -', (await command('solve -', CODE)).stdout);
    expect([drawn.stdout, drawn.stderr]).toEqual([(await command('link -', CODE)).stdout, '']);
  });

  it('prints null for no bound, and no solution code where the input was none', async () => {
    const result = await jsonOf('maximize - --seconds 0', 'Mazebreak level\nS..a\nF...');
    expect(result.upperBound).toBeNull();
    expect(result).not.toHaveProperty('solution');
  });

  it('converts to a Pathery code, unless that cannot hold the level', async () => {
    expect(
      (await command('convert - --to pathery', (await command('convert -', CODE)).stdout)).stdout,
    ).toBe(`${CODE.replace("A test's map", 'Mazebreak')}\n`);
    expect(await command('convert - --to pathery --footprint 2', CODE)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('cannot hold 2×2 towers'),
    });
  });
});
