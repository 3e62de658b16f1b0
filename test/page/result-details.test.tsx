// @vitest-environment happy-dom
import { act, screen } from '@testing-library/react';
import { describe, expect, it, vi } from 'vitest';
import { sceneOf } from '../../src/board/scene/scene-of.ts';
import { puzzleOf } from '../../src/core/model/maze.ts';
import { buildList, describeBuildRoutes } from '../../src/ui/maximize/build-list.ts';
import { resultWords } from '../../src/ui/result/result-words.ts';
import { startApp } from '../support/app.ts';
import { art, bareBoard } from '../support/mazes.ts';
import { openPage } from '../support/page.tsx';

async function unfolded(maze, rules) {
  const page = openPage(maze, rules);
  await page.press('Maximize');
  await page.user.click(screen.getByText('More about this result'));
  return page;
}

describe('Why is this proved?', () => {
  const legend = () => screen.getByRole('list', { name: 'Legend' }).textContent;

  it('marks the board while it is unfolded, and only on the maze that is proved', async () => {
    const page = await unfolded(bareBoard({ width: 8, height: 8 }));
    const marks = () => sceneOf(page.pool.session()).proof;
    expect(marks()).toBeNull();
    await page.user.click(screen.getByText('Why is this proved?'));
    const cells = Number.parseInt(page.result());
    const waste = 144 - 1 - 3 * cells;
    expect(screen.getByRole('list', { name: 'Proof' }).textContent).toContain(
      `3×${cells} = 2×8×8 + 8 + 8 − 1 − ${waste}`,
    );
    expect(marks().waste).toHaveLength(waste);
    expect(legend()).toContain('Waste edge');
    // A GIF draws earlier steps of the same session.
    expect(sceneOf(page.pool.session(), 0).proof).toBeNull();

    act(() => page.pool.send('seek', { position: 0 }));
    expect([marks(), screen.queryByText('Why is this proved?')]).toEqual([null, null]);
    act(() => page.pool.send('seek', { position: Infinity }));
    expect(marks().waste).toHaveLength(waste);
    await page.user.click(screen.getByText('Why is this proved?'));
    expect(marks()).toBeNull();
    expect(legend()).not.toContain('Waste edge');
  });
});

describe('a search that is still running', () => {
  /** The result, had the search come to this bound. */
  function wordsUnder(world, upperBound) {
    const { search, ...session } = world.session();
    const found = { ...search.found, best: { ...search.found.best, upperBound } };
    return Object.values(resultWords({ ...session, search: { ...search, found } })).join(' ');
  }

  it.each([
    ['the untouched board', {}, 'Searching…'],
    ['the user’s own maze', { isImproving: true }, 'looking for a better maze'],
  ])('gives a useful bound, and no other, beside %s', (_, rules, words) => {
    const world = startApp(puzzleOf(art('S...', '###.', '....', '.###', '...F'), rules));
    world.send('maximize');
    expect(wordsUnder(world, 16)).toContain(words);
    expect(wordsUnder(world, 16)).toContain('The best possible is at most 16 cells.');
    expect(wordsUnder(world, 18)).not.toContain('at most');
  });

  it('gives the bound beside the route that depth-first search is trying', () => {
    const world = startApp(puzzleOf(bareBoard({ width: 7, height: 7 })), {
      view: { isMaximizing: true, isDepthFirst: true },
    });
    world.send('maximize');
    world.runUntil(() => world.shown().result?.trial && world.incumbent().added > 0);
    const bound = world.incumbent().route.cells + 2;
    expect(wordsUnder(world, bound)).toContain(
      `being tried. The best possible is at most ${bound} cells.`,
    );
  });
});

describe('the build order', () => {
  const ONE_WALL = [art('S.F', '...'), { budget: 1 }];
  const LIST = '1. Wall at row 0, column 1: 5 cells (4 moves)';

  it('is copied as a list', async () => {
    const page = await unfolded(...ONE_WALL);
    await page.press('Build order');
    await page.press('Copy as a list');
    expect(await navigator.clipboard.readText()).toBe(LIST);
    expect(await screen.findByRole('button', { name: 'Copied the list' })).toBeTruthy();
  });

  it('is shown as a list if the browser will not copy it', async () => {
    const page = await unfolded(...ONE_WALL);
    vi.spyOn(navigator.clipboard, 'writeText').mockRejectedValueOnce(new Error('Refused'));
    await page.press('Build order');
    await page.press('Copy as a list');
    expect((await screen.findByLabelText(/copy it from here/)).value).toBe(LIST);
  });

  it('claims no route for a step that was not checked', async () => {
    const page = await unfolded(...ONE_WALL);
    await page.press('Build order');
    expect(screen.getByText('Each step leaves a route.')).toBeTruthy();
    const { build } = page.pool.session();
    const found = { ...build.found, cut: { steps: [], isUnavoidable: false, unchecked: 2 } };
    await act(async () => page.app.session.setState({ build: { ...build, found } }));
    expect(screen.queryByText('Each step leaves a route.')).toBeNull();
    expect(screen.getByText(/^2 steps near the end were too slow to check/)).toBeTruthy();
  });

  it('says of each step only what was measured', () => {
    const board = puzzleOf(bareBoard({ width: 9, height: 9 }), { footprint: 2 });
    const steps = [null, 0, null, 21].map((cells, at) => ({ tower: 9 + 2 * at, cells }));
    const order = { steps, cut: { steps: [1], isUnavoidable: false, unchecked: 1 } };
    expect(buildList(order, board).split('\n')).toEqual([
      '1. 2×2 tower with its top left at row 1, column 0: not measured',
      '2. 2×2 tower with its top left at row 1, column 2: no route',
      '3. 2×2 tower with its top left at row 1, column 4: not checked for a route',
      '4. 2×2 tower with its top left at row 1, column 6: 21 cells (20 moves)',
    ]);
    expect(describeBuildRoutes(order)).toMatch(/^Step 2 leaves no route\..* 1 step near the end/);
  });
});
