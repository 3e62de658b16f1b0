// @vitest-environment happy-dom
import { act, fireEvent, screen, waitFor, within } from '@testing-library/react';
import { describe, expect, it } from 'vitest';
import { solve } from '../../src/index.ts';
import { editedHistory } from '../../src/state/session/session.ts';
import { art, sample, table } from '../support/mazes.ts';
import { openPage } from '../support/page.tsx';

await import('../../src/ui/dialogs/NamedDialog.tsx');

const STEPS = ['Diagonal too', 'Diagonal, past one corner', 'Diagonal, between two walls'];

/** Opens Import on a text or a file, as a paste or a drop does. */
async function importing(incoming) {
  const page = openPage(art('S#F'));
  act(() => page.app.dispatch({ type: 'showDialog', dialog: { name: 'import', incoming } }));
  const report = await screen.findByLabelText('What was read', {}, { timeout: 30_000 });
  const element = report.closest('dialog');
  const dialog = within(element);
  await waitFor(() =>
    expect(report.textContent || dialog.queryByText('Test this code')).toBeTruthy(),
  );
  const select = (label, text) => {
    const field = dialog.getByLabelText(label);
    fireEvent.change(field, { target: { value: within(field).getByText(text).value } });
  };
  const click = (text) => fireEvent.click(dialog.getByText(text));
  const said = () => {
    expect(report.textContent).not.toMatch(/`|--[a-z]|the options?\b|“[a-z]/);
    return report.textContent;
  };
  return {
    ...page,
    dialog,
    select,
    click,
    said,
    type: (label, value) => fireEvent.change(dialog.getByLabelText(label), { target: { value } }),
    canUse: () => !dialog.getByText('Use this maze').disabled,
    /** Does with the dialog's controls what the flags do. */
    choose(flags) {
      for (const [, flag, value] of flags.matchAll(/--([\w-]+)(?: (?!--)(\S+))?/g)) {
        if (flag === 'invert') fireEvent.click(dialog.getByLabelText('1 means open'));
        else if (flag === 'costs') fireEvent.click(dialog.getByLabelText('Digits are costs'));
        else if (flag === 'diagonal') select('Steps', STEPS[0]);
        else if (flag === 'cut-corners') select('Steps', STEPS[value]);
        else if (flag !== 'breaks')
          for (const symbol of value.split(','))
            select(new RegExp(`^${symbol} in `), { wall: 'Wall', open: 'Open' }[flag]);
      }
    },
    solved(breaks?) {
      said();
      click('Use this maze');
      expect(element.isConnected).toBe(false);
      const { puzzle } = editedHistory(page.pool.session());
      const { width, height } = puzzle.level;
      return { ...solve(puzzle, breaks === undefined ? {} : { breaks }), width, height };
    },
  };
}

const dropping = (path) => importing(new File([sample(path)], path));

describe('the sample inputs', () => {
  const REFUSALS = {
    'bad-ragged.txt': 'row 1 has 2 cells, the others 3',
    'bad-value.txt': '"7" at row 1, column 1',
    'bad-truncated.txt': 'The array is not closed',
    'bad-numpy-elided.txt': 'np.set_printoptions(threshold=sys.maxsize)',
    'bad-two-starts.txt': 'two starts: at row 0, column 0 and at row 1, column 1',
    'bad-header.txt': 'The header promises 4 rows, but there are 3',
    'bad-empty.txt': 'No maze found',
    'picture.pgm': 'Save it as a PNG',
    'workbook.xlsx': 'save them as CSV',
    'wall-list.txt': 'a list of positions',
    'broken-last-row.csv': '"#REF!" at row 3, column 0',
    'lone-goal.txt': 'gives a goal, but no start',
    'named-xy-on-a-wall.ts': 'puts the goal on a wall',
  };
  const expectSaid = (page, words) => expect(page.said()).toContain(words);
  const expectRefusal = (page, cause) => {
    expectSaid(page, cause);
    expect(page.canUse()).toBe(false);
  };

  it.each(table('inputs/expected.tsv'))('$file $arguments gives $result', async (row) => {
    const page = await dropping(row.file);
    if (row.file in REFUSALS) return expectRefusal(page, REFUSALS[row.file]);
    page.choose(row.arguments);
    const breaks = /--breaks (\d+)/.exec(row.arguments)?.[1];
    expect(page.solved(breaks && Number(breaks)).cells ?? 'no route').toBe(row.result);
  });

  // The browser tests have the pictures.
  it.each(table('inputs/reported/expected.tsv').filter(({ file }) => !/\.(png|bmp)$/.test(file)))(
    'reported/$file: $accept',
    async ({ file, breaks, width, height, cells, accept }) => {
      const page = await dropping(`reported/${file}`);
      if (file in REFUSALS) return expectRefusal(page, REFUSALS[file]);
      if (accept === 'hint') return expectSaid(page, '“1 means open”');
      if (accept === 'either') page.click(/, as shown$/);
      const result = page.solved(breaks === '-' ? undefined : breaks);
      expect(result).toMatchObject({ width, height, cells });
    },
  );

  it.each(table('inputs/pasted/expected.tsv'))(
    'pasted/$file $flags: $accept $result',
    async ({ file, flags, result, accept }) => {
      const page = await importing(sample(`pasted/${file}`).toString());
      page.choose(flags);
      if (accept === 'refuse' || accept === 'name')
        return expectRefusal(page, REFUSALS[file] ?? result);
      if (accept === 'either' && !page.canUse()) page.click(/, as shown$/);
      expect(page.solved(0)[accept === 'cost' ? 'cost' : 'cells']).toBe(result);
    },
  );
});

describe('asking', () => {
  const OPEN_GRID = 'grid = [[0,0,0],[0,1,0],[0,0,0]]';

  it('puts one question after another, and opens nothing before the last answer', async () => {
    const page = await importing('// diagonal moves\ngrid = [[1,0,1,1,1],[0,0,0,0,0],[1,1,1,1,1]]');
    expect(page.said()).toContain('may allow diagonal steps');
    expect(page.said()).toContain('3 rows, 5 columns');
    await page.user.keyboard('{Enter}');
    page.click('Use straight steps only');
    expect(page.said()).toContain('Say where with “Start” and “Goal”');
    expect(page.canUse()).toBe(false);
    page.click(/goal at row 1, column 0$/);
    page.click('Use this maze');
    expect(page.rows()).toEqual(['#S###', 'F....', '#####']);
  });

  it('swaps the row and the column of stated ends', async () => {
    const page = await importing(`${OPEN_GRID}\nstart = (0, 1)\ngoal = (2, 0)`);
    expect(page.said()).toContain('For the other order, press “Swap row and column”.');
    page.click('Swap row and column');
    page.click('Use this maze');
    expect(page.rows()).toEqual(['..F', 'S#.', '...']);
  });

  it('keeps the maze in view while a typed end passes over a wall', async () => {
    const page = await importing(OPEN_GRID);
    page.type('Start row', '1');
    page.type('Start column', '1');
    expect(page.said()).toContain('(row 1, column 1) is a wall');
    expect(page.canUse()).toBe(false);
    expect(page.dialog.queryByLabelText('The maze as it was read')).not.toBeNull();
    page.type('Start row', '2');
    page.click('Use this maze');
    expect(page.rows()).toEqual(['...', '.#.', '.SF']);
  });

  it('forgets the choices on a reset, and when the input changes', async () => {
    const page = await importing(OPEN_GRID);
    page.type('Goal row', '0');
    page.click('Reset choices');
    expect(page.dialog.getByLabelText('Goal row').value).toBe('2');
    page.choose('--invert');
    page.type(/^Paste an array/, '0 1\n0 0');
    page.click('Use this maze');
    expect(page.rows()).toEqual(['S#', '.F']);
  });

  it('puts a Pathery solution from its box onto the open map', async () => {
    const page = await importing('3.2.2.Small...:,s1.4,f1.');
    page.click('Use this maze');
    await page.press('Import');
    page.enter(/^Paste an array/, '.0,1.:');
    await page.press('Put it on the open map');
    expect(page.rows()).toEqual(['S#.', '..F']);
  });

  it('keeps a wall of -1 when the digits become costs', async () => {
    const page = await importing('[[1,-1,2],[3,-1,2],[4,5,2]]');
    page.choose('--wall -1 --costs');
    expect(page.solved(0).cost).toBe(14);
  });

  it.each([
    [`${OPEN_GRID}\nstart = (1, 1)`, true],
    ['grid = [[2,2,2,2],[2,5,5,2],[2,5,5,2],[2,2,2,2]]', true],
    ['edges = [[0,1,4],[1,2,7],[2,3,4]]', false],
  ])('offers %j beside a function as a maze: %s', async (text, isMaze) => {
    const { dialog } = await importing(`def solution(map): pass\n${text}`);
    expect(dialog.queryByText('Test this code')).not.toBeNull();
    expect(dialog.queryByText(/, as shown$/) !== null).toBe(isMaze);
  });
});
