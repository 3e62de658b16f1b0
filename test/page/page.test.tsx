// @vitest-environment happy-dom
import { act, screen } from '@testing-library/react';
import { describe, expect, it, vi } from 'vitest';
import { METHOD_NAMES } from '../../src/core/model/methods.ts';
import { art, bareBoard } from '../support/mazes.ts';
import { openPage } from '../support/page.tsx';

describe('solving', () => {
  it('with no route, tells what was reached and offers the breaks it takes', async () => {
    const page = openPage(art('S.###F'));
    await page.press('Solve');
    expect(page.result()).toBe(
      'No route The goal cannot be reached with 1 break; it takes 3 breaks.',
    );
    expect(screen.getByText(/reached the 2 open cells/)).toBeTruthy();
    await page.press('Use 3 breaks');
    expect(page.result()).toContain(
      '6 cells (5 moves) The route breaks 3 walls: row 0, column 2; row 0, column 3; row 0, column 4.',
    );
    expect(screen.getByLabelText('Breaks').value).toBe('3');
  });

  it('follows a change of breaks or size with no second press', async () => {
    const page = openPage(art('S#.', '.#.', '.#F'));
    await page.press('Solve');
    page.enter('Breaks', 0);
    expect(page.result()).toContain('cannot be reached without a break');
    await page.press('Board');
    page.enter('Height', 4);
    expect(page.result()).toContain('6 cells');
  });
});

describe('the methods', () => {
  it('are five, and the other six are one press away', async () => {
    const page = openPage(art('S#F'));
    const offered = () => [...screen.getByLabelText('Method').options].map(({ value }) => value);
    expect(offered()).toEqual(['bfs', 'dijkstra', 'astar', 'greedy', 'one-flag', 'more']);
    await page.user.selectOptions(screen.getByLabelText('Method'), 'More methods…');
    expect(new Set(offered())).toEqual(new Set(METHOD_NAMES));
    expect(screen.getByLabelText('Method').value).toBe('bfs');
  });
});

describe('Saved', () => {
  it('never gives two mazes one name, and shows the score of each', async () => {
    const page = openPage(art('S#F', '...'));
    const save = async (breaks) => {
      act(() => page.pool.send('setRules', { rules: { breaks } }));
      await page.press('Save');
    };
    await page.press('Saved');
    await save(0);
    await save(1);
    await page.press('Delete Maze 1');
    await save(2);
    await page.press('Put back');
    const cards = screen.getAllByRole('button', { name: /^Maze \d/ });
    expect(cards.map(({ textContent }) => textContent.split('3×2')[0]).toSorted()).toEqual([
      'Maze 15 cells',
      'Maze 23 cells with up to 1 break',
      'Maze 33 cells with up to 2 breaks',
    ]);
  });
});

describe('editing', () => {
  it('undoes and redoes a resize, a clear, a generated maze and a kept one', async () => {
    const page = openPage(art('S#..', '.#..', '....', '...F'));
    const seen = [page.rows()];
    for (const change of [
      () => page.press('Board').then(() => page.enter('Width', 5)),
      () => page.press('Clear the walls'),
      () => page.press('Maximize').then(() => page.press('Keep this maze')),
      () => page.press('Board').then(() => page.press('Generate')),
    ]) {
      await change();
      expect(seen).not.toContainEqual(page.rows());
      seen.push(page.rows());
    }
    for (const rows of seen.toReversed().slice(1)) {
      await page.press('Undo');
      expect(page.rows()).toEqual(rows);
    }
    for (const rows of seen.slice(1)) {
      await page.press('Redo');
      expect(page.rows()).toEqual(rows);
    }
  });

  it.each([
    ['Width', 0, 'Width must be a whole number from 1.'],
    ['Breaks', 1.5, 'Breaks must be a whole number from 0.'],
    ['Height', 9e6, 'over the limit of 4,194,304 cells'],
  ])('refuses a %s of %d and keeps the maze', async (label, value, message) => {
    const page = openPage(art('S#F'));
    await page.press('Board');
    page.enter(label, value);
    expect(page.alert()).toContain(message);
    expect(page.rows()).toEqual(['S#F']);
    page.enter(label, 3);
    expect(page.alert()).toBeUndefined();
  });

  it('moves an end to a typed row and column, even by way of a wall', async () => {
    const page = openPage(art('S..', '#..', '..F'));
    await page.press('Board');
    page.enter('Start row', 1);
    expect([page.alert(), page.rows()[0]]).toEqual([
      expect.stringContaining('wall at row 1, column 0'),
      'S..',
    ]);
    page.enter('Start column', 2);
    page.enter('Goal column', 0);
    expect([page.alert(), page.rows()]).toEqual([undefined, ['...', '#.S', 'F..']]);
    page.enter('Goal row', 3);
    expect(page.alert()).toContain('from 0 to 2');
  });

  it('opens an example from the gallery, which can be undone', async () => {
    const page = openPage(art('S#F'));
    await page.press('Examples');
    await page.press(/^Sealed in/);
    await page.press('Solve');
    expect(page.result()).toContain('it takes 2 breaks');
    await page.press('Undo');
    expect(page.rows()).toEqual(['S#F']);
  });
});

describe('a failure to render', () => {
  it('gives a message, and the way back to an intact maze', async () => {
    vi.spyOn(console, 'error').mockImplementation(() => undefined);
    const page = openPage(art('S#F'));
    act(() =>
      page.app.dispatch({
        type: 'news',
        job: page.pool.session().solve.asked,
        news: { type: 'answer', answer: { route: {} } },
      }),
    );
    expect(page.alert()).toContain('Your maze is safe');
    await page.press('Back to my maze');
    await page.press('Solve');
    expect(page.result()).toContain('3 cells');
  });
});

describe('maximizing', () => {
  it('leaves the user’s maze alone until the result is kept', async () => {
    const page = openPage(bareBoard({ width: 5, height: 5 }));
    await page.press('Maximize');
    expect(page.result()).toContain(
      '17 cells (16 moves) With 8 added walls, this is proved the longest',
    );
    expect(page.rows().join('')).not.toContain('#');
    await page.press('Keep this maze');
    expect(page.rows().join('').match(/#/g)).toHaveLength(8);
  });

  it('goes back to the user’s own maze on Discard', async () => {
    const page = openPage(art('S...', '.#..', '....', 'F...'));
    await page.press('Maximize');
    expect(page.result()).toContain('proved the longest');
    await page.press('Discard');
    expect(page.result()).toBe(
      '4 cells (3 moves) This is the route through your maze as it is now.',
    );
    expect(page.rows()).toEqual(['S...', '.#..', '....', 'F...']);
  });

  it('shows the maze of a point that is picked in Length by walls', async () => {
    const page = openPage(bareBoard({ width: 5, height: 5 }));
    await page.press('Maximize');
    await page.user.click(screen.getByText('More about this result'));
    for (const name of ['Length by walls', /^\d walls: 11 cells/]) await page.press(name);
    expect(page.result()).toMatch(/^11 cells.*the longest with \d walls/);
    for (const name of ['Keep this maze', 'Solve']) await page.press(name);
    page.enter('Breaks', 0);
    expect(page.result()).toContain('11 cells');
  });

  it('counts kept walls against the budget', async () => {
    const page = openPage(bareBoard({ width: 5, height: 5, y2: 0 }), { budget: 3 });
    for (const name of ['Maximize', 'Keep this maze', 'Maximize']) await page.press(name);
    expect(screen.getByText('3 of 3 used')).toBeTruthy();
    expect(page.result()).toContain(
      'Maximize has found nothing better than this maze. It is proved the longest with 3 walls.',
    );
  });

  it('says so when the ends are cut off', async () => {
    const page = openPage(art('S#F'));
    await page.press('Maximize');
    expect(page.alert()).toContain('already cut off');
  });

  it('names the limit on a board that is too large', async () => {
    const page = openPage(bareBoard({ width: 600, height: 600 }));
    await page.press('Maximize');
    expect(page.alert()).toContain('limit of 250,000 cells');
  });
});
